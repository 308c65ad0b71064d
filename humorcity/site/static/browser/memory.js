// Starts Python from its snapshot.
import { CutOff, download } from "./downloads.js";
import { CONSTANTS, reconcile, settings, toggleConstants } from "./interpreter.mjs";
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
  const large = [parts.interpreter, parts.extension, parts.data, parts.pointers, parts.memory];
  const total = large.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const get = (part, into) => download(part, (bytes) => progress((done += bytes), total), into);
  const script = ({ url }) => import(url).catch(() => Promise.reject(new CutOff()));
  const code = [script(parts.loader), script(parts.emscripten), get(parts.interpreter), get(parts.extension)];
  const [{ loadPyodide }, { default: createModule }, interpreter, extension] = await Promise.all(code);
  // Pyodide is handed this while it is still empty, and sets up its WebAssembly as it arrives.
  const snapshot = new Uint8Array(parts.memory.expandedSize);
  const contents = Promise.all([get(parts.data), get(parts.pointers), get(parts.memory, snapshot)]);

  let fresh;
  function prepare({ HEAP8, growMemory }) {
    fresh = HEAP8.slice(0, CONSTANTS);
    growMemory(snapshot.length);
  }
  async function create(given) {
    const [wasm, [data, pointers]] = await Promise.all([createModule(given), contents]);
    const { steps, functions } = unpack(pointers);
    putPointersBack(snapshot, steps);
    toggleConstants(snapshot, fresh);
    unpackToSite(wasm.FS, data);
    return reconcile(wasm, snapshot, parseJson(functions));
  }
  // Pyodide fetches its two WebAssembly files by itself, so it is handed those that are here.
  const here = { "parts:/pyodide.asm.wasm": interpreter, "parts:/extension": extension, "parts:/library": "" };
  const fetchElsewhere = fetch;
  self.fetch = async (url) => (url in here ? new Response(here[url], { headers: { "Content-Type": "application/wasm" } }) : fetchElsewhere(url));
  const ours = settings(create, "parts:/extension", prepare);
  const starting = loadPyodide({ ...ours, indexURL: "parts:/", stdLibURL: "parts:/library", _loadSnapshot: snapshot });
  const python = await Promise.race([starting, failureToCompile()]);
  self.fetch = fetchElsewhere;
  for (const { buffer } of [snapshot, fresh]) buffer.transfer?.(0); // Pyodide would keep them for good
  return python;
}
