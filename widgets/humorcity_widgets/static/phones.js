// The host's end of a table: it passes messages between the relay and common/phones/table.py.
import { connectToRelay, findRelay } from "./relay.js";

// Returns the calls that Python may make.
export function hostTable(tell, signal) {
  let current = null;

  function openTable([secret]) {
    const found = findRelay();
    if (found.obstacle) return tell({ relay: { ...found, state: "ended" } });
    const table = (current = { isClosing: false });
    let [id, told] = [undefined, ""];
    function status(now) {
      // A table that was closed while the relay was down is closed there as soon as it is back.
      if (table.isClosing) return now.state === "open" && table.socket.closeTable();
      id = now.table ?? id;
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
