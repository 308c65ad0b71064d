// How Pyodide is set up. It must be the same where the snapshot is taken and where it is restored.

export const SITE = "/site";
export const LIBRARY = "/lib/python314.zip";
const EXTENSION = `${SITE}/pydantic_core/_pydantic_core.cpython-314-wasm32-emscripten.so`;

// A snapshot holds only memory. An extension that is linked before Python starts gets the same
// addresses and function numbers every time, so that what the snapshot knows of it stays true.
// `prepare` is given Emscripten's module, just before Python would start.
export const settings = (createModule, extensionAddress, prepare) => ({
  createPyodideModule: (given) =>
    createModule({ ...given, dynamicLibraries: [EXTENSION], locateFile: () => extensionAddress, preRun: [...given.preRun, prepare] }),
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
