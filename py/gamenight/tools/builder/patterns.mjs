// Runs patterns.py in Pyodide, since a compiled pattern suits only the Python that made it.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideFolder, stdLibURL, micropip, table] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
const python = await loadPyodide({ stdLibURL });
python.unpackArchive(new Uint8Array(readFileSync(micropip)), "zip");
python.runPython(readFileSync(new URL("patterns.py", import.meta.url), "utf8"));
writeFileSync(table, python.globals.get("table")().toJs());
