// Pyodide as PyScript loads it, in the page and in the worker, pointed at the site's own files.
import "{{pyodide}}webkit.js";
import { loadPyodide as load, version } from "{{pyodide}}pyodide.js";
import createPyodideModule from "{{pyodide}}pyodide.asm.js";

const url = (path) => new URL(path, import.meta.url).href;

// A host that knows no type for .wasm rules out streaming. Pyodide would keep that failure,
// and any other, to itself and wait for ever.
const { instantiate, instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (source, imports) => {
  try {
    const response = await source;
    return await (response.headers.get("Content-Type") === "application/wasm"
      ? instantiateStreaming(response, imports)
      : instantiate(await response.arrayBuffer(), imports));
  } catch (error) {
    reportError(error);
    throw error;
  }
};

// PyScript opens IndexedDB even with its cache off, and never starts where storage is blocked.
// Nothing here uses it, so PyScript is shown one that is always empty.
function answered(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}
const store = { getAllKeys: () => answered([]), clear: () => answered() };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answered(database) } });

// The worker has no loader. If a download fails there, the page starts another worker.
globalThis.gamenight ??= { base: url("../"), download: (path) => fetch(url(`../${path}`)) };

// Starts at once, while PyScript is still reading its configuration.
export const python = load({
  indexURL: url("{{pyodide}}"),
  packageBaseUrl: url("{{pyodide}}"),
  stdLibURL: url("{{stdlib}}"),
  lockFileContents: JSON.parse(`{{lock}}`),
  createPyodideModule,
}).then((pyodide) => {
  // micropip comes with the standard library, so there is no wheel to unpack.
  pyodide.loadedPackages.micropip = "default channel";
  return pyodide;
});

export const loadPyodide = () => python;
export { version };
