// Starts Python from its snapshot.
import { CutOff, download } from "./downloads.js";
import { reconcile, settings, toggleConstants } from "./interpreter.mjs";
import { parseJson, unpack, unpackToSite } from "./packs.mjs";
import { putPointersBack } from "./pointers.mjs";

// Pyodide would only log it, and then wait for ever.
const failureToCompile = () =>
  new Promise((_, fail) => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch(fail);
  });

// `progress` is told how many bytes have come, and how many there are.
export async function restorePython(parts, progress) {
  const large = [parts.interpreter, parts.extension, parts.data, parts.memory];
  const total = large.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const script = ({ url }) => import(url).catch(() => Promise.reject(new CutOff()));
  const [{ loadPyodide }, { default: createModule }, interpreter, extension, data, memory] = await Promise.all([
    script(parts.loader),
    script(parts.emscripten),
    ...large.map((part) => download(part, (bytes) => progress((done += bytes), total))),
  ]);
  const { snapshot, pointers, functions } = unpack(memory);
  putPointersBack(snapshot, pointers);

  function prepare({ FS, HEAP8, growMemory }) {
    toggleConstants(snapshot, HEAP8);
    growMemory(snapshot.length);
    unpackToSite(FS, data);
  }
  // Pyodide fetches its two WebAssembly files by itself, so it is handed those that are here.
  const here = { "parts:/pyodide.asm.wasm": interpreter, "parts:/extension": extension, "parts:/library": "" };
  const fetchElsewhere = fetch;
  self.fetch = async (url) => new Response(here[url], { headers: { "Content-Type": "application/wasm" } });
  const create = async (given) => reconcile(await createModule(given), snapshot, parseJson(functions));
  const ours = settings(create, "parts:/extension", prepare);
  const starting = loadPyodide({ ...ours, indexURL: "parts:/", stdLibURL: "parts:/library", _loadSnapshot: snapshot });
  const python = await Promise.race([starting, failureToCompile()]);
  self.fetch = fetchElsewhere;
  memory.buffer.transfer?.(0); // Pyodide would keep the snapshot for good
  return python;
}
