// How Pyodide is set up. It must be the same where the snapshot is taken and where it is restored.

export const SITE = "/site";
export const LIBRARY = "/lib/python314.zip";
const EXTENSION = `${SITE}/pydantic_core/_pydantic_core.cpython-314-wasm32-emscripten.so`;
const FIRST_OF_THE_EXTENSION = 30_000;

// A snapshot holds only memory. An extension that is linked before Python starts gets the same
// addresses and function numbers every time, so that what the snapshot knows of it stays true.
// `prepare` is given Emscripten's module, just before Python would start.
export const settings = (createModule, extensionAddress, prepare) => ({
  createPyodideModule(given) {
    const wasm = { ...given, dynamicLibraries: [EXTENSION], preRun: [...given.preRun, prepare] };
    // This is asked just before it is linked. How full the table is by then differs by engine.
    wasm.locateFile = () => (wasm.wasmTable.grow(FIRST_OF_THE_EXTENSION - wasm.wasmTable.length), extensionAddress);
    return createModule(wasm);
  },
  lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
  packageBaseUrl: "/nowhere/",
  _sysExecutable: "/python",
  env: { PYTHONPATH: SITE, JUPYTER_WIDGETS_ECHO: "0", RAPIDFUZZ_IMPLEMENTATION: "python" },
});

// Python's constants are in its WebAssembly file, so the snapshot holds only how they have changed.
// This both takes the difference and undoes it. `fresh` is the memory before Python has started.
export const CONSTANTS = 3 << 20;
export function toggleConstants(snapshot, fresh) {
  const [, start] = new Uint32Array(snapshot.buffer, 0, 2);
  const [words, theirs] = [new Uint32Array(snapshot.buffer, start, CONSTANTS / 4), new Uint32Array(fresh.buffer)];
  for (let n = 0; n < words.length; n++) words[n] ^= theirs[n];
}

// The numbers that the linker gave to what the two WebAssembly files import.
export const functionsOf = ({ GOT }) => Object.entries(GOT).flatMap(([name, { required, value }]) => (required ? [[name, value]] : []));

// Makes this engine and the one that took the snapshot agree.
export function reconcile(wasm, snapshot, functions) {
  // WebKit numbers the functions differently, and memory is full of those numbers.
  const moved = functions.filter(([name, number]) => wasm.GOT[name].value !== number);
  const found = moved.map(([name]) => wasm.wasmTable.get(wasm.GOT[name].value));
  moved.forEach(([name, number], n) => wasm.setWasmTableEntry((wasm.GOT[name].value = number), found[n]));
  // Python calls C through a function that only newer engines can compile, and notes where it is.
  const at = wasm.__PyRuntime + wasm.HEAP32[wasm.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  const [, start] = new Uint32Array(snapshot.buffer, 0, 2);
  snapshot.set(wasm.HEAPU8.subarray(at, at + 4), start + at);
  return wasm;
}
