// Fetches the large parts. They come compressed, as few hosts would compress such files themselves.
import { ZSTDDecoder } from "zstddec/stream";

export class CutOff extends Error {}

const decoder = new ZSTDDecoder();

// Fills `whole` as the chunks come, so that little is left to do after the last one.
function expanderInto(whole) {
  const waiting = [];
  let [filled, stepsInVain] = [0, 0];
  function* chunks() {
    while (waiting.length) (stepsInVain = 0), yield waiting.shift();
  }
  // Each step takes at most one more chunk. The decoder would stop for good if there were none.
  const pieces = decoder.decodeStreaming(chunks());
  function step() {
    const { value: piece, done } = pieces.next();
    if (done) return false;
    // Given something else, such as a host's error page, it would try for ever.
    if (!piece.length && ++stepsInVain > 2) throw new CutOff();
    whole.set(piece, filled);
    filled += piece.length;
    return true;
  }
  return {
    add(chunk) {
      if (chunk.length) waiting.push(chunk);
      while (waiting.length) step();
    },
    finish() {
      while (step());
      if (filled !== whole.length) throw new CutOff();
      return whole;
    },
  };
}

// `arrived` is told the length of each chunk.
export async function download(part, arrived = () => {}, into = new Uint8Array(part.expandedSize)) {
  const [expander, ready] = [expanderInto(into), decoder.init()];
  try {
    const reader = (await fetch(part.url)).body.getReader();
    await ready;
    for (let chunk; (chunk = (await reader.read()).value); arrived(chunk.length)) expander.add(chunk);
    return expander.finish();
  } catch (error) {
    throw error instanceof WebAssembly.CompileError ? error : new CutOff();
  }
}

// For an import, which can't wait.
export function downloadAtOnce(part) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", part.url, false);
  request.send();
  const expander = expanderInto(new Uint8Array(part.expandedSize));
  expander.add(new Uint8Array(request.response));
  return expander.finish();
}
