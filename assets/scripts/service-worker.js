// Keeps one whole build in a cache of its own, and answers from it.
// A build is installed only once every file is here and checked, and takes over only when a
// player accepts it or no tab is left. Older caches stay while another tab may need them.
const { version, stamp, pages, hashes } = JSON.parse(`{{build}}`);
const SCOPE = new URL(".", location.href).href;
const PREFIX = `gamenight ${SCOPE} `;
const CACHE = PREFIX + version;
const SETTINGS = "settings.json";
const SETTINGS_PATIENCE_MS = 1500;

addEventListener("install", (event) => event.waitUntil(fillCache()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data.type === "take-over") event.waitUntil(skipWaiting());
  if (event.data.type === "check") event.waitUntil(check(event.source, event.data.version));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length) || "index.html";
  if (path === SETTINGS) event.respondWith(settings());
  else if (pages.includes(path)) event.respondWith(orNetwork(cached(path, CACHE), request));
  else if (path.startsWith("static/")) event.respondWith(orNetwork(fastestCopy(path), request));
});

const cached = (path, cacheName) => caches.match(SCOPE + path, { cacheName, ignoreVary: true });
const orNetwork = async (kept, request) => (await kept.catch(() => null)) ?? fetch(request);
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// What the browser compiled on the first visit belongs to its own copy of the WebAssembly.
async function fastestCopy(path) {
  const options = { cache: "only-if-cached", mode: "same-origin" };
  const own = path.endsWith(".wasm") && (await fetch(SCOPE + path, options).catch(() => null));
  return own?.ok ? own : fromAnyBuild(path);
}

// A hashed name means the same bytes in every build.
async function fromAnyBuild(path) {
  let response = await cached(path, CACHE);
  for (const name of response ? [] : await ownCaches()) response ??= await cached(path, name);
  return response;
}

// The owner may edit the settings without building, so the network comes first.
async function settings() {
  const fresh = fetch(SCOPE + SETTINGS, { cache: "no-cache" }).then(async (response) => {
    await keepSettings(response).catch(() => {});
    return response;
  });
  const late = new Promise((done) => setTimeout(done, SETTINGS_PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => null), late]);
  return response?.ok ? response : ((await cached(SETTINGS, CACHE).catch(() => null)) ?? fresh);
}

async function keepSettings(response) {
  const cache = await caches.open(CACHE);
  if (response.ok) await cache.put(SCOPE + SETTINGS, storable(response.clone()));
  else if (response.status === 404) await cache.delete(SCOPE + SETTINGS, { ignoreVary: true });
}

// One file at a time, to leave the line to the game. Another try goes on where this one stopped.
async function fillCache() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  for (const path of [...Object.keys(hashes), ...pages]) {
    if (present.has(SCOPE + path)) continue;
    await cache.put(SCOPE + path, storable(await (path in hashes ? hashedFile(path) : page(path))));
  }
  if (!present.has(SCOPE + SETTINGS)) await settings().catch(() => {});
}

async function hashedFile(path) {
  const download = (cache) => fetch(SCOPE + path, { cache, integrity: hashes[path] });
  return (await fromAnyBuild(path)) ?? download("force-cache").catch(() => download("reload"));
}

async function page(path) {
  const response = await fetch(SCOPE + path, { cache: "reload" });
  const text = await response.text();
  if (!text.includes(stamp)) throw new Error(`${path} is not of this build`);
  // Made anew, since a response that was redirected cannot answer a navigation.
  const copy = remade(text, response);
  copy.headers.set("Content-Type", `text/${path.endsWith(".html") ? "html" : "plain"}; charset=utf-8`);
  return copy;
}

// A cache refuses a response with `Vary: *`.
function storable(response) {
  return response.headers.get("Vary")?.includes("*") ? remade(response.body, response) : response;
}

// It keeps the host's other headers, such as its rule for who may frame the page.
function remade(body, original) {
  const headers = new Headers(original.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(body, { headers });
}

// Tells a page which build is cached whole, after mending what the browser may have evicted.
async function check(client, clientVersion) {
  // A forced reload leaves its page outside the worker's control.
  if (clientVersion === version) await clients.claim();
  const whole = await fillCache().then(() => true, () => false);
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const alone = tabs.every((tab) => tab.id === client.id || !tab.url.startsWith(SCOPE));
  if (whole && alone && clientVersion === version && !registration.installing && !registration.waiting) {
    for (const name of await ownCaches()) if (name !== CACHE) await caches.delete(name);
  }
  client.postMessage({ version, whole });
}
