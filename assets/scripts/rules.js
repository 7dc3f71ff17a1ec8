// What a rules page adds if scripts run: one rule alone (`?rule=Z11`), and the means to quote one.
(() => {
  "use strict";
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  const asked = query.get("rule")?.trim();
  const byId = (id) => document.getElementById(id);
  root.dataset.rules = asked === undefined ? "all" : "one";

  addEventListener("DOMContentLoaded", () => {
    if (asked !== undefined) showAlone();
    // The whole page scrolls inside a frame of a board's height.
    else tellParent({ height: null });
  });

  function tellParent(detail) {
    if (parent !== window) parent.postMessage({ source: "gamenight", type: "size", detail }, "*");
  }

  function showAlone() {
    const rule = [...document.querySelectorAll(".rule")].find(({ id }) => id === asked.toUpperCase());
    const main = document.querySelector("main");
    document.querySelector(".chapters").classList.remove("paper");
    if (rule) {
      for (const part of [rule, rule.closest("section")]) part?.classList.add("quoted");
      for (const link of [byId("whole-rules"), rule.querySelector(".rule-number")]) link.href = `${location.pathname}#${rule.id}`;
    } else {
      byId("no-rule").hidden = false;
      byId("no-rule").querySelector("bdi").textContent = asked.slice(0, 20);
    }
    if (parent !== window) for (const link of document.links) link.target = "_blank";
    const measure = () => tellParent({ height: Math.ceil(main.getBoundingClientRect().height), rule: asked.slice(0, 20) });
    new ResizeObserver(measure).observe(main);
    addEventListener("message", ({ data }) => data === "gamenight-measure" && measure());
    // A frame that is out of sight gets no word of its size.
    measure();
  }

  addEventListener("click", ({ target }) => {
    if (target.closest(".rule-quote")) offer(target.closest(".rule").id);
    else if (target.closest("[data-copy]")) copy(target.closest("[data-copy]"));
    else if (target.matches("dialog") || target.closest("#quote-close")) byId("quote").close();
  });

  // Another language opens at the same rule.
  addEventListener("hashchange", keepRule);
  addEventListener("DOMContentLoaded", keepRule);
  function keepRule() {
    for (const link of document.querySelectorAll("a[hreflang]")) link.hash = location.hash;
  }

  function offer(number) {
    const page = location.origin + location.pathname;
    const script = new URL("../../embed.js", page);
    const [dialog, preview] = [byId("quote"), document.createElement("iframe")];
    const title = `${dialog.dataset.game}, ${number}`;
    const writeFrame = (height) => {
      preview.height = height;
      byId("quote-frame").value =
        `<iframe src="${page}?rule=${number}" title="${title}" width="100%" height="${height}" loading="lazy" style="border:0"></iframe>`;
    };
    dialog.querySelector("h2 bdi").textContent = number;
    byId("quote-link").value = `${page}#${number}`;
    byId("quote-element").value =
      `<script src="${script}" async><\/script><game-night rule="${number}" lang="${root.lang}" title="${title}"></game-night>`;
    byId("quote-status").textContent = "";
    writeFrame(200);
    window.onmessage = ({ source, data }) => source === preview.contentWindow && writeFrame(data.detail.height);
    Object.assign(preview, { title, src: `${page}?rule=${number}&theme=${root.dataset.theme}` });
    byId("quote-preview").replaceChildren(preview);
    dialog.showModal();
    dialog.querySelector("[data-copy]").focus();
  }

  async function copy(button) {
    const [field, status] = [byId(button.dataset.copy), byId("quote-status")];
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = status.dataset.copied;
    } catch {
      // Plain http has no clipboard but the old one.
      status.textContent = document.execCommand("copy") ? status.dataset.copied : status.dataset.refused;
    }
  }
})();
