// The browser's end of storage/store.py. It never writes over a change that Python has yet to hear of.
export let PREFIX = "humorcity.";
export const usePrefix = (prefix) => (PREFIX = prefix); // each edition's site has its own
const OUR_TABLE = "our-table";
const BYTES_IN_A_MESSAGE = 1 << 20; // the server closes the socket on a message of 10 MiB
// Firefox asks the visitor, so there it waits for the backup page's button, which says what it is for.
const PERSISTING_PROMPTS = navigator.userAgent.includes("Firefox/");

// Asks the browser not to clear our storage when it is short of room. Resolves to whether it agrees.
export const persist = async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false;

function storedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return []; // storage is switched off
  }
}

function storedText(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function openStore(prefixes, send, signal) {
  const known = new Map(); // what each key held when it was last read or written here
  const toldIn = new Map(); // the number of the message that last told Python of a key
  const unwritten = new Map(); // by group, the writes that wait for room, as one
  const wanted = (key) => prefixes.some((prefix) => key.startsWith(prefix));
  const hasChanged = (key) => storedText(key) !== (known.get(key) ?? null);
  let failing = false;

  function tell(keys, news = {}) {
    const entries = keys.map((key) => [key, storedText(key)]);
    const bytes = new TextEncoder().encode(JSON.stringify(Object.fromEntries(entries)));
    let number;
    for (let at = 0; at < bytes.length; at += BYTES_IN_A_MESSAGE) {
      const more = at + BYTES_IN_A_MESSAGE < bytes.length;
      number = send({ stored: { ...news, more } }, [bytes.slice(at, at + BYTES_IN_A_MESSAGE).buffer]);
    }
    for (const [key, text] of entries) known.set(key, text), toldIn.set(key, number);
  }

  // Removals come last, so a save that runs out of room leaves the one before it readable.
  function flush(group, pending) {
    const { entries, writes, heard } = pending;
    const keys = [...entries.keys()];
    unwritten.delete(group);
    if (keys.some((key) => hasChanged(key) || toldIn.get(key) > heard)) return tell(keys, { refused: group, writes });
    try {
      for (const [key, text] of entries) if (text !== null) localStorage.setItem(PREFIX + key, text), known.set(key, text);
      for (const [key, text] of entries) if (text === null) localStorage.removeItem(PREFIX + key), known.delete(key);
    } catch {
      unwritten.set(group, pending);
    }
    // The browser tells only other tabs, and every widget of this one follows Our table too.
    if (group === OUR_TABLE) dispatchEvent(new StorageEvent("storage", { key: PREFIX + group }));
  }

  // What waits was written with only the news of its own time, so it keeps its `heard`.
  function write(group, number, changes, heard) {
    const pending = unwritten.get(group) ?? { entries: new Map(), writes: [], heard };
    for (const [key, text] of changes) pending.entries.delete(key), pending.entries.set(key, text);
    pending.writes.push(number);
    flush(group, pending);
    for (const [other, waiting] of [...unwritten]) if (other !== group) flush(other, waiting);
    if (failing !== unwritten.size > 0) tell([], { failing: (failing = !failing) });
    if (!PERSISTING_PROMPTS) openStore.persisting ??= persist();
  }

  function changedElsewhere({ key }) {
    const keys = key === null ? [...known.keys()] : key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [];
    const changed = keys.filter((key) => wanted(key) && hasChanged(key));
    if (changed.length) tell(changed);
  }

  addEventListener("storage", changedElsewhere, { signal });
  tell(storedKeys().filter(wanted), { whole: true });
  return { write };
}
