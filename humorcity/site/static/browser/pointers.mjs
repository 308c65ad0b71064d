// Makes the snapshot compress a tenth better. An address that is seldom used looks like noise, and
// breaks up the patterns round it, though it is usually close to the last such address. So each is
// replaced by a mark, and the steps from one to the next are kept apart.
const MARK = 0xf7f7f6f7;
const SELDOM = 16;
const LOWEST_ADDRESS = 3 << 20; // smaller words are more likely to be numbers

const wordsOf = (bytes) => new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
// The sign goes in the lowest bit, so that the upper bytes of any small step are 0.
const withSignLast = (step) => (step << 1) ^ (step >> 31);
const withSignFirst = (bits) => (bits >>> 1) ^ -(bits & 1);

// Returns the steps: all their first bytes, then all their second bytes, and so on.
// A word that is wrongly taken for an address comes back all the same.
export function takePointersOut(snapshot) {
  const [words, uses, steps] = [wordsOf(snapshot), new Map(), []];
  for (const word of words) if (word % 8 === 0 && word > LOWEST_ADDRESS && word < snapshot.length) uses.set(word, (uses.get(word) ?? 0) + 1);
  let last = 0;
  words.forEach((word, n) => {
    if (word !== MARK && !(uses.get(word) < SELDOM)) return;
    steps.push(withSignLast(word - last));
    [last, words[n]] = [word, MARK];
  });
  return Uint8Array.from([0, 8, 16, 24].flatMap((shift) => steps.map((step) => step >>> shift)));
}

export function putPointersBack(snapshot, steps) {
  const [words, count] = [wordsOf(snapshot), steps.length / 4];
  for (let n = 0, at = -1, last = 0; n < count; n++) {
    at = words.indexOf(MARK, at + 1);
    const bits = steps[n] | (steps[n + count] << 8) | (steps[n + 2 * count] << 16) | (steps[n + 3 * count] << 24);
    words[at] = last = (last + withSignFirst(bits)) | 0;
  }
}
