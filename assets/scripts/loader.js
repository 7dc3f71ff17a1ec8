// Runs before Python: shows the home screen, downloads the rest with progress, and names trouble.
// The builder writes it into index.html. A browser too old to read it keeps the page's own notice.
(() => {
  "use strict";
  const ATTEMPTS = 3;
  const STALL_MS = 10_000;
  const PATIENCE_MS = 20_000;
  const FRAME_MS = 100;
  const DOWNLOAD_SHARE = 0.8;
  const OLDEST_SAFARI = [16, 4];
  const STAMP = /Game Night, build (\w+)/;

  class DownloadError extends Error {}

  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const plan = JSON.parse(byId("plan").textContent);
  const query = new URLSearchParams(location.search);
  const base = new URL(".", location.href).href;
  const plainFetch = fetch.bind(window);
  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
  const cached = unlessBlocked(() => navigator.serviceWorker.controller);
  const prefetched = new Map();
  const shares = new Map();
  const starting = new AbortController();
  let language, patience, lastClick, renewing;

  window.gamenight = { base, clicked: null, settings: "{}", download, renew, mayReload: () => true };
  root.dataset.loader = "loading";
  if (query.has("rule")) openRule(query.get("rule"));
  else wanted().then(start).catch(crash);

  function unlessBlocked(read) {
    try {
      return read();
    } catch {
      return null;
    }
  }

  function chooseLanguage() {
    const stored = unlessBlocked(() => localStorage.getItem("gamenight:language"));
    const wishes = [query.get("lang"), stored, ...navigator.languages];
    const codes = wishes.map((wish) => wish?.toLowerCase().split("-")[0]);
    root.lang = language = codes.find((code) => plan.languages.includes(code)) ?? "en";
  }

  function own(table, key) {
    return Object.keys(table).includes(key) ? table[key] : undefined;
  }

  function addLink(rel, href) {
    const link = Object.assign(document.createElement("link"), { rel, href });
    document.head.append(link);
    return new Promise((done, failed) => {
      link.onload = done;
      link.onerror = () => failed(new Error(href));
    });
  }

  function fill(id, template) {
    byId(id).replaceChildren(byId(`${template}-${language}`).content.cloneNode(true));
  }

  // Starting

  // A rule is on a page that needs no Python. That page also says if there is no such rule.
  function openRule(number) {
    chooseLanguage();
    const game = own(plan.rules, number.trim()[0]?.toUpperCase()) ?? Object.values(plan.rules)[0];
    const kept = new URLSearchParams([...query].filter(([name]) => ["theme", "embed"].includes(name)));
    kept.set("rule", number.slice(0, 40));
    location.replace(`rules/${language}/${game}.html?${kept}`);
  }

  // Behind a poster, nothing loads until it is clicked.
  async function wanted() {
    if (query.get("poster") !== "1") return;
    chooseLanguage();
    await parsed;
    fill("loader", "poster");
    const poster = byId("loader").firstChild;
    const [lid, play] = poster.children;
    const cover = own(plan.covers, query.get("game"));
    lid.firstChild.src = cover ?? document.querySelector("link[rel=icon]").href;
    if (cover) {
      lid.className = "loader-lid";
      lid.lastChild.textContent = poster.dataset[query.get("game")];
    }
    play.textContent = play.dataset[behindPoster()] ?? play.textContent;
    if (location.hash.startsWith("#record=")) showPosition(poster);
    await new Promise((clicked) => (poster.onclick = clicked));
    query.delete("poster");
    unlessBlocked(() => history.replaceState(history.state, "", `?${query}${location.hash}`));
  }

  function behindPoster() {
    if (history.state?.paused !== undefined) return "paused";
    if (query.get("solve") === "1" || query.has("puzzle")) return "puzzle";
    return location.hash.startsWith("#record=") && query.get("play") !== "1" ? "replay" : "game";
  }

  // The cover waits, and shows only if the link gives no position.
  async function showPosition(poster) {
    poster.classList.add("loader-waiting");
    await import(base + plan.poster).then((script) => script.showPosition(poster)).catch(() => {});
    poster.classList.remove("loader-waiting");
  }

  async function start() {
    dispatchEvent(new Event("gamenight-start"));
    const styled = retrying(() => addLink("stylesheet", plan.styles));
    // Not in the page itself, which a poster loads too. Without it the loader's card stays.
    const homes = leadsHome() && download(plan.homes).then((file) => file.text()).catch(() => null);
    const shown = parsed.then(() => showFirstScreen(styled, homes));
    const able = canRunPython();
    const files = { ...(cached ? {} : plan.modules), ...plan.downloads, ...own(plan.games, query.get("game")) };
    if (able && !homes) prefetch(files);
    // Only now, since the first look at storage waits until the browser has read all of it.
    chooseLanguage();
    if (!able) return fail("browser");
    watch();
    watchForMissingFiles();
    // The home screen has the line to itself. Reading it takes longer than Python loses by that.
    if (homes) await shown.then(() => prefetch(files));
    for (const path of Object.keys(plan.catalogues[language] ?? {})) {
      prefetched.set(base + path, download(path));
    }
    // Pyodide, micropip and PyScript fetch their own files, without progress or a second try.
    window.fetch = (url, options) => take(url) ?? plainFetch(url, options);
    const downloads = Object.keys(plan.downloads).map((path) => prefetched.get(base + path));
    // An import that has failed once fails for good, so it waits until the browser has the files.
    const modules = Promise.all(Object.keys(plan.modules).map(take)).then(preloadModules);
    const interpreter = Promise.all([modules, shown]).then(() => import(base + plan.interpreter));
    const python = interpreter.then(({ python }) => python).then(() => advance("python", 0.1));
    const before = [interpreter, readSettings(), run(plan.morph)];
    const pyscript = Promise.all(before).then(() => import(base + plan.pyscript)).then(watchPyScript);
    await Promise.all([...downloads, python, pyscript]);
  }

  function prefetch(sizes) {
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    for (const [path, size] of Object.entries(sizes)) {
      const arrived = (bytes) => advance(path, (DOWNLOAD_SHARE * Math.min(bytes, size)) / total);
      prefetched.set(base + path, download(path, arrived));
    }
  }

  // Or each would be asked for only once its importer is read, when Python may hold the thread.
  function preloadModules() {
    for (const path of Object.keys(plan.modules)) addLink("modulepreload", path).catch(() => {});
  }

  function canRunPython() {
    // A module with an externref and an exception tag: the newest features that Pyodide needs.
    const probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];
    // Its scripts have static blocks, which came to Safari later than either.
    const parses = unlessBlocked(() => Function("class Probe { static {} }"));
    return parses && window.structuredClone && window.WebAssembly?.validate(new Uint8Array(probe)) && !isOldSafari();
  }

  // Only where the version can be believed: on an iPad, other browsers pose as a Mac's old Safari.
  function isOldSafari() {
    const { userAgent, maxTouchPoints } = navigator;
    const onMac = !maxTouchPoints && /Macintosh.* Version\/(\d+)\.(\d+)/.exec(userAgent);
    const [, major, minor] = /CPU (?:iPhone )?OS (\d+)_(\d+)/.exec(userAgent) || onMac || [];
    return (major - OLDEST_SAFARI[0] || minor - OLDEST_SAFARI[1]) < 0;
  }

  function leadsHome() {
    return !location.hash && !["game", "match", "room", "profile", "embed"].some((name) => query.has(name));
  }

  async function showFirstScreen(styled, homes) {
    fill("loader", "loader");
    byId("loader-retry").onclick = () => location.reload();
    await styled;
    const templates = await homes;
    if (!templates) return;
    document.body.insertAdjacentHTML("beforeend", templates);
    fill("app", "home");
    byId("loader").className = "loader-aside";
    // Python's start would hold the first paint back. A hidden page gets no frame to wait for.
    await new Promise((painted) => {
      requestAnimationFrame(() => setTimeout(painted));
      setTimeout(painted, FRAME_MS);
    });
  }

  async function readSettings() {
    // A site may do without the file, and a game without its rooms.
    const response = await attempt("settings.json", undefined, true).catch(() => null);
    if (response) gamenight.settings = await response.text();
  }

  async function run(path) {
    window.eval(await (await download(path)).text());
  }

  function watch() {
    const { signal } = starting;
    addEventListener("click", rememberClick, { signal });
    addEventListener("error", (event) => crash(event.error ?? event.message), { signal });
    addEventListener("unhandledrejection", (event) => crash(event.reason), { signal });
    advance("start", 0.02);
    new MutationObserver((_, observer) => {
      observer.disconnect();
      finish();
    }).observe(root, { attributeFilter: ["data-ready"] });
  }

  function watchPyScript({ hooks }) {
    hooks.main.onReady.add(({ io }) => {
      advance("packages", 0.07);
      const { stderr } = io;
      io.stderr = (error) => {
        crash(error);
        stderr(error);
      };
    });
  }

  function controlAt(target) {
    return target.closest?.("#app [data-on~=click]");
  }

  function rememberClick({ target }) {
    const control = controlAt(target);
    if (!control) return;
    byId(gamenight.clicked)?.removeAttribute("aria-busy");
    gamenight.clicked = control.id;
    control.setAttribute("aria-busy", "true");
  }

  function finish() {
    starting.abort();
    clearTimeout(patience);
    window.fetch = plainFetch;
    delete root.dataset.loader;
    standBy(byId("loader"));
    for (const [rel, href] of Object.entries(plan.links)) addLink(rel, href).catch(() => {});
  }

  // Python cannot report its own death, as when memory runs out.
  function standBy(loader) {
    loader.remove();
    const notice = ({ error, reason }) => {
      if (!(error ?? reason)?.pyodide_fatal_error) return;
      byId("app").replaceChildren();
      loader.className = "";
      document.body.append(loader);
      root.removeAttribute("data-ready");
      show("stopped", error ?? reason);
    };
    for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, notice);
  }

  // Progress and trouble

  function advance(step, share) {
    if (starting.signal.aborted) return;
    shares.set(step, share);
    const bar = document.querySelector("#loader progress");
    if (bar) bar.value = Math.max(bar.value, [...shares.values()].reduce((sum, part) => sum + part));
    if (root.dataset.loader === "slow") root.dataset.loader = "loading";
    clearTimeout(patience);
    patience = setTimeout(() => fail("slow"), PATIENCE_MS);
  }

  function crash(error) {
    // Without an origin of its own, the page may not read the site's files.
    if (location.protocol === "file:") fail("file");
    else if (window.origin === "null") fail("sandbox");
    else fail(error instanceof DownloadError ? "network" : "crash", error);
  }

  async function fail(trouble, cause = "") {
    await parsed;
    if (["loading", "slow"].includes(root.dataset.loader)) show(trouble, cause);
  }

  function show(trouble, cause) {
    root.dataset.loader = trouble;
    const lines = String(cause?.message ?? cause).trim().split("\n");
    document.querySelector(".loader-cause").textContent = lines.pop().slice(0, 300);
  }

  // Moving to a new build

  function watchForMissingFiles() {
    const { from, click } = history.state ?? {};
    if (from && click) {
      gamenight.clicked = click;
      history.replaceState({ ...history.state, click: null }, "");
    }
    addEventListener("click", ({ target }) => (lastClick = { id: controlAt(target)?.id, at: moment() }), true);
    addEventListener("error", ({ target }) => target.matches?.("img, image, use") && renew(), true);
  }

  function moment() {
    return `${location.href} ${document.querySelector("[data-ply]")?.dataset.ply}`;
  }

  // A deploy may have removed this build's files. Then the page reloads into the new build, where
  // its saved game goes on. The promise settles only if the page stays.
  function renew() {
    return (renewing ??= reloadIfReplaced().catch(() => {}).finally(() => (renewing = null)));
  }

  async function reloadIfReplaced() {
    await parsed;
    const from = STAMP.exec(document.querySelector("meta[name=generator]").content)[1];
    const page = await plainFetch(location.pathname, { cache: "reload", signal: AbortSignal.timeout(STALL_MS) });
    const newest = STAMP.exec(await page.text())?.[1] ?? from;
    // Once only, since a proxy may go on handing out the old page.
    if (newest === from || history.state?.from === from || !gamenight.mayReload()) return;
    // A click that has led nowhere yet is made again.
    history.replaceState({ ...history.state, from, click: lastClick?.at === moment() && lastClick.id }, "");
    location.reload();
    await new Promise((stayed) => setTimeout(stayed, PATIENCE_MS));
  }

  // Downloading

  function take(url) {
    const address = new URL(url.url ?? url, base).href;
    const response = prefetched.get(address);
    prefetched.delete(address);
    return response;
  }

  function download(path, onBytes) {
    const response = take(path) ?? retrying((again) => attempt(path, onBytes, again));
    // Whoever takes it hears of a failure. One that nobody takes is no crash.
    response.catch(() => {});
    return response;
  }

  async function retrying(action) {
    for (let count = 1; ; count++) {
      try {
        return await action(count > 1);
      } catch (error) {
        if (count === ATTEMPTS) throw await renew().then(() => new DownloadError(error.message));
        await new Promise((done) => setTimeout(done, 400 * count));
      }
    }
  }

  // The response, once all of it is here. A copy is counted, since the browser keeps compiled
  // WebAssembly only for a response that it made itself. The start spares that for what
  // the service worker has, and notices a stall by its own patience.
  async function attempt(path, onBytes, fresh) {
    const stalled = new AbortController();
    let timer;
    const stillAlive = () => {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(new Error("stalled")), STALL_MS);
    };
    try {
      stillAlive();
      const options = { signal: stalled.signal, cache: fresh ? "reload" : "default" };
      const response = await plainFetch(new URL(path, base), options);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      // Some hosts answer for a missing file with the site's front page.
      const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
      if (isPage && STAMP.test(await response.clone().text())) throw new Error("missing");
      const reader = (!cached || starting.signal.aborted) && response.clone().body.getReader();
      for (let bytes = 0, chunk; reader && !(chunk = await reader.read()).done; ) {
        stillAlive();
        onBytes?.((bytes += chunk.value.length));
      }
      onBytes?.(Infinity);
      return response;
    } catch (error) {
      throw new Error(`${path}: ${error.message}`);
    } finally {
      clearTimeout(timer);
    }
  }
})();
