// The host's end of a table: it passes messages between the relay and common/phones/table.py.
import { connectToRelay, findRelay } from "./relay.js";
import { PREFIX } from "./storage.js";

const LEFT = `humorcity-left-tables:${PREFIX}`; // it doesn't begin with the prefix, so no backup holds it
const LEFT_FOR_MS = 3600_000; // after which the guests have gone home, and shouldn't hold their seats

// What tabs remembered of their tables as they closed, for another to take up. `change` replaces some.
export function tablesLeft(change = {}) {
  try {
    const all = { ...JSON.parse(localStorage.getItem(LEFT)), ...change };
    const recent = Object.entries(all).filter(([, left]) => Date.now() - left?.at < LEFT_FOR_MS);
    if (recent.length) localStorage.setItem(LEFT, JSON.stringify(Object.fromEntries(recent)));
    else localStorage.removeItem(LEFT);
    return Object.fromEntries(recent.map(([name, { text }]) => [`${name}.left`, text]));
  } catch {
    return {}; // storage is full or switched off
  }
}

// Returns the calls that Python may make.
export function hostTable(tell, remembered, signal) {
  let current = null;

  function leave() {
    if (current && !current.hasEnded) tablesLeft({ [current.name]: { text: remembered()[current.name], at: Date.now() } });
  }
  addEventListener("pagehide", leave, { signal });

  function openTable([secret, name]) {
    const found = findRelay();
    if (found.obstacle) return tell({ relay: { ...found, state: "ended" } });
    const table = (current = { name, isClosing: false, hasEnded: false });
    tablesLeft({ [name]: null });
    let [id, told] = [undefined, ""];
    function status(now) {
      // A table that was closed while the relay was down is closed there as soon as it is back.
      if (table.isClosing) return now.state === "open" && table.socket.closeTable();
      [id, table.hasEnded] = [now.table ?? id, now.state === "ended"];
      const relay = { ...found, ...now, table: id };
      if (told !== (told = JSON.stringify(relay))) tell({ relay });
    }
    const listeners = {
      // As text, so that nothing but Python's own check ever reads what a guest has sent.
      message: (from, data) => table.isClosing || tell({ from, text: JSON.stringify(data) }),
      peers: (present) => table.isClosing || tell({ present: Object.keys(present) }),
      status,
    };
    table.socket = connectToRelay(found.address, { secret }, listeners, signal);
  }
  function closeTable() {
    if (current) (current.isClosing = true), current.socket.closeTable();
    current = null;
  }
  return { openTable, closeTable, toGuest: ([guest, message]) => current?.socket.send(guest, message) };
}
