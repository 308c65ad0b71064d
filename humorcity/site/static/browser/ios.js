// iOS 18.3 and later 18.x compile WebAssembly's garbage-collection instructions, and then crash on
// them (WebKit bug 293113). Pyodide has two small modules that use them, and plain JavaScript to take
// the place of either if it won't compile. Up to 314.0.7 it chose that by itself on an iPhone.
const EXPORTS_OF_THOSE_MODULES = /trampoline_call|JsvError_Check/;
const MOST_BYTES_OF_EITHER = 2000;

// Only a page can tell: an iPad calls itself a Mac, and a worker isn't told of touch screens.
// Every version counts, since later ones call themselves 18 too.
export const isIos = () => /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

function checked(bytes) {
  const isOne = bytes.byteLength <= MOST_BYTES_OF_EITHER && EXPORTS_OF_THOSE_MODULES.test(new TextDecoder().decode(bytes));
  if (isOne) throw new WebAssembly.CompileError("This module would crash iOS 18.");
  return bytes;
}

// Call this in the worker, before Pyodide's scripts are imported.
export function refuseWhatCrashesIos() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
}
