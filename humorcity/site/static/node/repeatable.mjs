// Importing this hides the day, the place and chance from Pyodide. Otherwise they would end up in
// what it makes, and every export would cost returning visitors the whole download again.
import crypto from "node:crypto";

process.env.TZ = "UTC";
delete globalThis.navigator; // it has the language
Date.now = () => Date.UTC(2026, 0, 1);

// This clock must move, since long work runs until its slice of time is up.
let milliseconds = 0;
performance.now = () => ++milliseconds;

// From this come the seed of hash(), widgets' ids and the dice of the static HTML. A visitor's
// Python draws on the browser's own instead.
let draws = 0;
crypto.randomFillSync = (view) => {
  view.set(crypto.createHash("shake128", { outputLength: view.length }).update(`${draws++}`).digest());
  return view;
};
