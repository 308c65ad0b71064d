// Fetches the large parts. They come compressed, as few hosts would compress such files themselves.
import { ZSTDDecoder } from "zstddec/stream";

export class CutOff extends Error {}

const decoder = new ZSTDDecoder();

export function expanded(chunks, { size, expandedSize }) {
  if (chunks.reduce((sum, chunk) => sum + chunk.length, 0) !== size) throw new CutOff();
  const whole = new Uint8Array(expandedSize);
  let at = 0;
  for (const piece of decoder.decodeStreaming([joined(chunks, size)])) whole.set(piece, at), (at += piece.length);
  return whole;
}

function joined(chunks, size) {
  const all = new Uint8Array(size);
  chunks.reduce((at, chunk) => (all.set(chunk, at), at + chunk.length), 0);
  return all;
}

// `arrived` is told the length of each chunk.
export async function download(part, arrived = () => {}) {
  const [chunks, ready] = [[], decoder.init()];
  try {
    const reader = (await fetch(part.url)).body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); arrived(chunk.length)) chunks.push(chunk);
  } catch {
    throw new CutOff();
  }
  await ready;
  return expanded(chunks, part);
}

// For an import, which can't wait.
export function downloadAtOnce(part) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", part.url, false);
  request.send();
  return expanded([new Uint8Array(request.response)], part);
}
