// npm's packages are in the cache, not beside these scripts.
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

// Node would print the line that threw, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

export const importFrom = (...path) => import(pathToFileURL(join(...path)));

export async function pyodideIn(modules) {
  const indexURL = join(modules, "pyodide") + sep;
  const { loadPyodide } = await importFrom(indexURL, "pyodide.mjs");
  const { default: createModule } = await importFrom(indexURL, "pyodide.asm.mjs");
  return { loadPyodide, createModule, indexURL };
}
