// Runs compiler.py in Pyodide, so that the bytecode is that of the browser's Python.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, stdLibURL, sources, results] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
// Tracebacks keep their lines but lose their columns, which are a fifth of the download.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ stdLibURL, env });
python.FS.writeFile("sources.zip", readFileSync(sources));
python.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
python.globals.get("compile_archive")("sources.zip", "results.zip");
writeFileSync(results, python.FS.readFile("results.zip"));
