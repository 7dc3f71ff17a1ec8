// Pyodide as PyScript loads it, in the page and in the worker, pointed at the site's own files.
import { loadPyodide as load, version } from "{{pyodide}}pyodide.js";
import createPyodideModule from "{{pyodide}}pyodide.asm.js";

const url = (path) => new URL(path, import.meta.url).href;

// A host that knows no type for .wasm rules out streaming, and Pyodide would wait for ever.
const { instantiate, instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const response = await source;
  return response.headers.get("Content-Type") === "application/wasm"
    ? instantiateStreaming(response, imports)
    : instantiate(await response.arrayBuffer(), imports);
};

// The worker has no loader. If a download fails there, the page starts another worker.
globalThis.gamenight ??= { base: url("../"), download: (path) => fetch(url(`../${path}`)) };

// Starts at once, while PyScript is still reading its configuration.
export const python = load({
  indexURL: url("{{pyodide}}"),
  packageBaseUrl: url("{{pyodide}}"),
  stdLibURL: url("{{stdlib}}"),
  lockFileContents: JSON.parse(`{{lock}}`),
  createPyodideModule,
});

export const loadPyodide = () => python;
export { version };
