// The browser's end of ui/channel.py: every message arrives once and in order, or is sent again.
const PING_WHEN_IDLE_MS = 4000;
const PING_WHEN_WAITING_MS = 1000;
const SLOW_AFTER_MS = 3000;
const LOST_AFTER_MS = 15000;
const MOST_UNACKNOWLEDGED = 20;

// `obey` gets each message. `report` hears "fine", "slow", "lost" or "elsewhere".
export function openChannel(transmit, obey, report, { canLoseMessages, canEnd }, signal) {
  const client = Math.random().toString(36).slice(2);
  let [sent, got, acknowledged, pinged, silentSince, gap] = [0, 0, 0, 0, null, false];
  let outbox = [];

  function post(message, buffers = []) {
    silentSince ??= performance.now();
    acknowledged = got;
    try {
      transmit({ ...message, client, got }, buffers);
    } catch {
      // The socket is down. What matters is in the outbox.
    }
  }
  function ping() {
    pinged = performance.now();
    post({ ping: sent });
  }
  function send(event, buffers) {
    outbox.push({ n: ++sent, event, buffers, at: performance.now() });
    post({ n: sent, event }, buffers);
    return sent;
  }
  // Messages keep their order, so whatever was sent before a ping or its answer, and is missing, is lost.
  function catchUp({ pong, sent: theirs }) {
    if (theirs > got) post({ resend: true });
    if (outbox[0]?.n <= pong) for (const { n, event, buffers } of outbox) post({ n, event: { ...event, late: true } }, buffers);
  }
  function receive(message, buffers) {
    if (message.client !== client) return got && report("elsewhere");
    silentSince = null;
    report("fine");
    outbox = outbox.filter(({ n }) => n > message.heard);
    if ("pong" in message) return catchUp(message);
    gap = message.n > got + 1;
    if (message.n !== got + 1) return;
    got += 1;
    obey(message, buffers);
    if (got - acknowledged >= MOST_UNACKNOWLEDGED) ping();
  }

  const watch = setInterval(() => {
    const now = performance.now();
    const waiting = gap || now - outbox[0]?.at > PING_WHEN_WAITING_MS;
    if (document.hidden || !canLoseMessages) return (silentSince = null);
    if (waiting || (canEnd && now - pinged > PING_WHEN_IDLE_MS)) ping();
    const silence = now - (silentSince ?? now);
    if (silence > LOST_AFTER_MS && canEnd) report("lost");
    else if (silence > SLOW_AFTER_MS && outbox.some(({ event }) => "key" in event || "click" in event)) report("slow");
  }, PING_WHEN_WAITING_MS);
  signal.addEventListener("abort", () => clearInterval(watch));
  return { send, receive, ping, client, unacknowledged: () => outbox.map(({ event }) => event) };
}
