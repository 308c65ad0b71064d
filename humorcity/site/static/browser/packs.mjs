// Reads what `packed` in archives.py makes: files end to end, then their sizes by name, as JSON.
import { SITE } from "./interpreter.mjs";

export const parseJson = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

export function unpack(pack) {
  const end = pack.length - 4;
  const length = new DataView(pack.buffer, pack.byteOffset).getUint32(end, true);
  const sizes = parseJson(pack.subarray(end - length, end));
  let at = 0;
  return Object.fromEntries(Object.entries(sizes).map(([name, size]) => [name, pack.subarray(at, (at += size))]));
}

// Into Python's own file system.
export function unpackToSite(FS, pack) {
  for (const [name, content] of Object.entries(unpack(pack))) {
    const path = `${SITE}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content, { canOwn: true });
  }
}
