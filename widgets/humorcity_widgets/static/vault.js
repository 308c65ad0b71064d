// Writes saved games to localStorage, whole or not at all, and reports what other tabs write.

const PREFIX = "humorcity.";

// Removals come last, so a save that runs out of room leaves the one before it readable.
function flush(entries) {
  try {
    for (const [key, text] of entries) if (text !== null) localStorage.setItem(PREFIX + key, text);
    for (const [key, text] of entries) if (text === null) localStorage.removeItem(PREFIX + key);
    return true;
  } catch {
    return false;
  }
}

function render({ model }) {
  const unwritten = new Map(); // by game, its entries in the order they must be written
  let failing = false;

  function write({ group, entries }) {
    const waiting = unwritten.get(group) ?? new Map();
    for (const [key, text] of entries) {
      waiting.delete(key);
      waiting.set(key, text);
    }
    unwritten.delete(group);
    if (!flush(waiting)) unwritten.set(group, waiting);
    for (const [other, held] of unwritten) if (other !== group && flush(held)) unwritten.delete(other);
    if (failing !== unwritten.size > 0) model.send({ failing: (failing = !failing) });
  }

  function changedElsewhere({ key, newValue, storageArea }) {
    if (storageArea !== localStorage) return;
    if (key === null) model.send({ cleared: true });
    else if (key.startsWith(PREFIX + model.get("prefix")))
      model.send({ key: key.slice(PREFIX.length), text: newValue });
  }

  model.on("msg:custom", write);
  addEventListener("storage", changedElsewhere);
  model.send({ listening: true });
  return () => {
    model.off("msg:custom", write);
    removeEventListener("storage", changedElsewhere);
  };
}

export default { render };
