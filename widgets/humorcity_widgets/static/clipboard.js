// Copies text that Python makes. WebKit lets a page write only during the click, which is over by the
// time Python answers. So the write begins in the click, with a promise of the text.
let begun = null;

export function beginCopy() {
  if (!window.ClipboardItem || !navigator.clipboard?.write) return;
  let give;
  const content = new Promise((resolve) => (give = resolve));
  // If Python refuses the press, no text comes, and the clipboard keeps what it had.
  const written = navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
  written.catch(() => {});
  begun = { give, written };
}

// Resolves to whether the text is on the clipboard. There is no clipboard over plain HTTP.
export async function copy(text) {
  const write = begun;
  begun = null;
  try {
    write?.give(new Blob([text], { type: "text/plain" }));
    await (write?.written ?? navigator.clipboard.writeText(text));
    return true;
  } catch {
    return false;
  }
}
