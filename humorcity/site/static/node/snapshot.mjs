// snapshot.mjs MODULES FOLDER LIBRARY VARIABLES: runs the pages, and saves Python's memory and their static HTML.
// VARIABLES is JSON: for each variable of Python's environment, the file of the site that it names.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CONSTANTS, functionsOf, settings, SITE, toggleConstants } from "../browser/interpreter.mjs";
import { unpackToSite } from "../browser/packs.mjs";
import { takePointersOut } from "../browser/pointers.mjs";
import { pyodideIn } from "./modules.mjs";
import "./repeatable.mjs";

const [modules, folder, stdLibURL, variables] = process.argv.slice(2);
const { loadPyodide, createModule, indexURL } = await pyodideIn(modules);
let fresh;
function prepare({ FS, HEAP8 }) {
  fresh = HEAP8.slice(0, CONSTANTS);
  // A mounted folder would bring its dates and its order of files into the snapshot.
  unpackToSite(FS, new Uint8Array(readFileSync(join(folder, "site"))));
}
const ours = settings(createModule, join(folder, "extension.so"), prepare);
for (const [name, file] of Object.entries(JSON.parse(variables))) ours.env[name] = `${SITE}/${file}`;
const python = await loadPyodide({ ...ours, indexURL, stdLibURL, _makeSnapshot: true });
python.pyimport("humorcity_widgets.worker.stand_ins").install();
const rehearsal = python.pyimport("humorcity_widgets.worker.rehearsal");
rehearsal.warm_up(`${SITE}/cells.json`);
wipeFreeMemory(python._module);
const unused = python._module.HEAP8.length - python._module._sbrk(0);
const snapshot = python.makeMemorySnapshot().subarray(0, -unused || undefined);
toggleConstants(snapshot, fresh);
writeFileSync(join(folder, "steps"), takePointersOut(snapshot));
writeFileSync(join(folder, "snapshot"), snapshot);
writeFileSync(join(folder, "functions"), JSON.stringify(functionsOf(python._module)));
writeFileSync(join(folder, "report.json"), rehearsal.report());

// What was freed still holds its old bytes, and would be downloaded. This claims every gap, largest
// first, until the heap would have to grow.
function wipeFreeMemory(wasm) {
  const claimed = [];
  const top = wasm._sbrk(0);
  for (let size = 1 << 20; size >= 8; size >>= 1) {
    for (let start; (start = wasm._calloc(size, 1)); ) {
      claimed.push(start);
      if (start + size > top) break;
    }
  }
  claimed.forEach((start) => wasm._free(start));
}
