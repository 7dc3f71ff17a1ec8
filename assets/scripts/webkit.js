// Keeps Pyodide's two wasm-gc helpers from WebKit, which crashes on them in iOS 18. Pyodide uses
// JavaScript in place of a helper that does not compile. This must run before Pyodide's scripts.
const HELPERS = /trampoline_call|JsvError_Check/;
const LARGEST_HELPER = 4096;

// Every WebKit, since an iPad poses as a Mac, and a worker has no touch points to tell them apart.
const { userAgent } = navigator;
if (userAgent.includes("AppleWebKit") && !userAgent.includes("Chrome/")) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes, ...rest) => compile(unlessHelper(bytes), ...rest);
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes, ...rest]) => new Module(unlessHelper(bytes), ...rest),
  });
}

function unlessHelper(bytes) {
  if (bytes.byteLength <= LARGEST_HELPER && HELPERS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("wasm-gc is not used in WebKit");
  }
  return bytes;
}
