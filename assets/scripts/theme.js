// Sets the theme before the first paint: the link's, else the menu's stored choice, else the device's.
// The builder writes it into the page and into the rules, which can be read without it.
(() => {
  "use strict";
  const PAGE_COLOURS = { dark: "#1b1c42", light: "#e3f1fa" };
  const known = (theme) => Object.keys(PAGE_COLOURS).includes(theme);
  const linked = new URLSearchParams(location.search).get("theme");
  const daylight = matchMedia("(prefers-color-scheme: light)");
  let chosen;

  function stored() {
    try {
      return JSON.parse(localStorage.getItem("gamenight:preferences")).theme;
    } catch {
      return null;
    }
  }

  // Python calls it with each later choice.
  window.showTheme = (choice) => {
    chosen = choice;
    const theme = known(choice) ? choice : daylight.matches ? "light" : "dark";
    document.documentElement.dataset.theme = theme;
    document.querySelector("meta[name=theme-color]").content = PAGE_COLOURS[theme];
  };
  showTheme(known(linked) ? linked : stored());
  daylight.onchange = () => showTheme(chosen);

  // How a link shows the page is stored nowhere, so it travels to the rules and back in the address.
  function passOn({ target }) {
    const link = target.closest?.("a[href]");
    if (!link || link.getAttribute("href").startsWith("#")) return;
    const address = new URL(link.href);
    if (![address, location].some(({ pathname }) => /\/rules\/[^/]+\/[^/]+$/.test(pathname))) return;
    const query = new URLSearchParams(location.search);
    for (const name of link.target ? ["theme"] : ["theme", "embed", "pace"]) {
      if (query.has(name)) address.searchParams.set(name, query.get(name));
    }
    link.href = address;
  }
  for (const kind of ["pointerdown", "click"]) addEventListener(kind, passOn, true);
})();
