// A socket to the relay, for a host or a guest, that keeps itself connected. The other end is
// humorcity/site/relay/handler.py. What is sent while it is down is lost: channel.js sends it again.
const RELAY = "relay";
const PING_AFTER_MS = 3000; // of silence
const PATIENCE_MS = 4000; // for an answer to that, or to connecting
const MOST_PATIENCE_MS = 32000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const MOST_BYTES = 1000000; // the relay cuts off far bigger messages without saying why
const TOO_BIG = { code: "too-big", reason: "That is too much to send: the relay takes 1,000,000 bytes at once." };
const THIS_MACHINE = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

const isOnlyHere = (url) => THIS_MACHINE.test(url.hostname);

// The relay's `address` and that of `join`.html, or else the `obstacle`: "none" or "insecure".
export function findRelay() {
  const link = document.querySelector('link[rel="humorcity-join"]');
  if (!link?.dataset.relay) return { obstacle: "none" };
  const address = new URL(link.dataset.relay, link.href);
  address.protocol = address.protocol.replace("http", "ws");
  if (location.protocol === "https:" && address.protocol === "ws:" && !isOnlyHere(address)) return { obstacle: "insecure" };
  // A server that lets others in is still opened at 127.0.0.1 by whoever started it.
  const shared = isOnlyHere(location) && link.dataset.shared;
  return { address: address.href, join: shared || link.href, onlyHere: !shared && (isOnlyHere(location) || isOnlyHere(address)) };
}

// Not randomUUID, which a page on a home network, over plain http, doesn't have.
export const newSecret = () => Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined; // the relay passes on whatever it is given
  }
}

// A host gives its `secret`, and a guest its own and the `table`. Of two calls with one secret, the later wins.
// - message(from, data): `from` is "host", or a guest's id, which nobody can forge.
// - peers({ name: opening }): who can be reached. An `opening` changes when that page is loaded again.
// - status({ state, table, code, reason }): "connecting", "open", or "ended" for good.
export function connectToRelay(address, { secret, table }, { message, peers, status }, signal) {
  const opening = Date.now();
  const over = new AbortController();
  let [socket, isOpen, isAwaiting, timer] = [null, false, false, null];
  let [retryMs, patienceMs] = [FIRST_RETRY_MS, PATIENCE_MS];

  function after(ms, action) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }
  function hangUp() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    [socket, isOpen, isAwaiting] = [null, false, false];
  }
  function end(why) {
    over.abort();
    status({ state: "ended", ...why });
  }
  // At a random moment, so that a relay that restarts isn't met by everybody at once.
  function retry(why = {}) {
    hangUp();
    if (why.code) retryMs = LAST_RETRY_MS;
    after(retryMs * (0.5 + Math.random() / 2), connect);
    retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
    status({ state: "connecting", ...why });
  }
  // After sleep or a change of network, a socket looks open and is dead. Only silence shows it.
  // A slow one is silent too, while a big message arrives, so the next is given longer.
  function awaitAnswer() {
    isAwaiting = true;
    after(patienceMs, () => {
      patienceMs = Math.min(2 * patienceMs, MOST_PATIENCE_MS);
      retry();
    });
  }
  function ping() {
    awaitAnswer();
    send(RELAY, "ping");
  }
  function connect() {
    hangUp();
    socket = new WebSocket(`${address}?shard=${encodeURIComponent((table ?? secret).slice(0, 4))}`);
    socket.onopen = () => socket.send(JSON.stringify({ secret, table, opening }));
    socket.onmessage = ({ data }) => receive(data);
    socket.onclose = () => retry();
    awaitAnswer();
  }
  function receive(text) {
    const space = text.indexOf(" ");
    const [from, data] = [text.slice(0, space), parsed(text.slice(space + 1))];
    isAwaiting = false;
    after(PING_AFTER_MS, ping);
    if (from !== RELAY) return data === undefined || message(from, data);
    const { code, reason } = data;
    if (code) return (data.final ? end : retry)({ code, reason });
    if (data.peers) return peers(data.peers);
    if (!data.table) return (patienceMs = PATIENCE_MS); // the answer to a ping
    [isOpen, retryMs] = [true, FIRST_RETRY_MS];
    status({ state: "open", table: data.table });
  }
  function send(to, data) {
    if (!isOpen || socket.readyState !== WebSocket.OPEN) return;
    const text = `${to} ${JSON.stringify(data)}`;
    if (text.length > MOST_BYTES) end(TOO_BIG);
    else socket.send(text);
  }
  function wake() {
    if (document.hidden) return;
    [retryMs, patienceMs] = [FIRST_RETRY_MS, PATIENCE_MS];
    if (!isOpen) connect();
    else if (!isAwaiting) ping();
  }

  over.signal.addEventListener("abort", hangUp);
  signal?.addEventListener("abort", () => over.abort());
  for (const type of ["online", "pageshow", "visibilitychange"]) addEventListener(type, wake, { signal: over.signal });
  connect();
  status({ state: "connecting" });
  return { send, closeTable: () => send(RELAY, "close") };
}
