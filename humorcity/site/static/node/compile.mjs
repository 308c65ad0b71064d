// compile.mjs MODULES FOLDER [STDLIB]: makes compiled.zip from FOLDER's sources.zip.
import { readFileSync } from "node:fs";
import { pyodideIn } from "./modules.mjs";
import "./repeatable.mjs";

const [modules, folder, stdLibURL] = process.argv.slice(2);
const { loadPyodide, indexURL } = await pyodideIn(modules);
const python = await loadPyodide({ indexURL, stdLibURL, env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/archives", folder);
python.runPython(readFileSync(new URL("compiling.py", import.meta.url), "utf8"));
python.globals.get("compile_archive")("/archives/sources.zip", "/archives/compiled.zip");
