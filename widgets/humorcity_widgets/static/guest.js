// join.html's script: it shows the panels that the host draws for this guest, and sends back presses.
// The other end is common/phones/guest.py.
import { openChannel } from "./channel.js";
import { trackAnswers, watchControls, watchLinks } from "./controls.js";
import { showPanels } from "./patch.js";
import { reveal, watchPresses, whenReleased } from "./presses.js";
import { connectToRelay, findRelay, newSecret } from "./relay.js";
import { sanitised } from "./sanitise.js";
import { keepAwake } from "./screen.js";
import { keepTyping } from "./typing.js";

// Neither begins with the site's prefix, so no backup holds them.
const [SECRET, CLOSED] = ["humorcity-guest", "humorcity-closed"];
const SAYINGS = {
  connecting: "Connecting to the table…",
  reconnecting: "Reconnecting… You keep your seat, and what you press will be sent.",
  away: "The host is away. The game carries on when their page is open again. If it already is, ask for a new link.",
  absent: "The host isn't at this table. Wait for them to open their page, or ask for a new link.",
  slow: "The host's page isn't answering. What you press will be sent when it does.",
  closed: "The host has closed the table. Thanks for playing!",
  elsewhere: "You have opened this table in another tab.",
  noRelay: "This site has no relay that a phone can use, so nobody can join its games.",
  noTable: "This link names no table. Ask the host to press Invite phones, and scan the code.",
};

const { signal } = new AbortController(); // the page lasts as long as its tab
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const [banner, root] = [make("div", { className: "hc hc-guest-status", role: "status" }), make("div", { className: "hc" })];
const all = (selector) => [...root.querySelectorAll(selector)];
const [answers, typing, stayAwake] = [trackAnswers(signal), keepTyping(), keepAwake(signal)];
const [table, title, panels] = [location.hash.slice(1), document.title, new Map()];
let [socket, channel, channelOver, lastHeard] = [null, null, null, 0];
let [relay, hasHost, answering] = [{}, undefined, "fine"];

// Reads what is stored, or else stores `text`.
function kept(storage, key, text) {
  try {
    if (text) window[storage].setItem(key, text);
    return window[storage].getItem(key);
  } catch {
    return text; // storage is switched off, so a reload loses the seat
  }
}

function say(status, text, ...buttons) {
  const key = `${status} ${text}`;
  if (banner.dataset.says === key) return;
  [banner.dataset.says, document.body.dataset.status] = [key, status];
  const pressable = buttons.map(([textContent, onclick]) => make("button", { className: "hc-button", textContent, onclick }));
  banner.replaceChildren(...(text ? [make("p", { textContent: text }), ...pressable] : []));
}

function sayHowThingsStand() {
  const isSeen = panels.size > 0;
  if (relay.state === "ended") return;
  if (relay.state !== "open" || hasHost === undefined) {
    const status = isSeen ? "reconnecting" : "connecting";
    say(status, relay.reason ?? SAYINGS[status]);
  } else if (!hasHost) say("away", isSeen ? SAYINGS.away : SAYINGS.absent);
  else if (answering !== "fine") say("away", SAYINGS.slow);
  else say(isSeen ? "fine" : "connecting", isSeen ? "" : SAYINGS.connecting);
}

function end({ code, reason }) {
  channelOver?.abort();
  channel = null;
  panels.clear();
  root.hidden = true;
  document.title = title;
  stayAwake(false);
  if (code === "closed") kept("localStorage", CLOSED, table), say(code, SAYINGS.closed);
  else if (code !== "elsewhere") say("refused", reason);
  else say(code, SAYINGS.elsewhere, ["Use it here", join], ["Join as another player", () => (kept("sessionStorage", SECRET, newSecret()), join())]);
}

// The board is as big as it needs to be, in a window that scrolls. It moves only when it must.
function followTheDriver(always) {
  const [map] = all(".hc-map");
  if (!map?.dataset.focus || (!always && map.followed === map.dataset.focus)) return;
  map.followed = map.dataset.focus;
  const points = map.dataset.focus.split(" ").map((pair) => pair.split(",").map(Number));
  const scrolled = (axis, whole, seen, now) => {
    const [first, ...rest] = points.map((point) => point[axis] * whole);
    const margin = axis ? 70 : 40; // "Whole board" lies over the bottom edge
    const [low, high] = [Math.min(first, ...rest), Math.max(first, ...rest)];
    if (low > now + margin && high < now + seen - margin) return now;
    const reach = Math.max(seen / 2 - margin, 0); // the driver is kept in view before the rest
    return Math.min(Math.max((low + high) / 2, first - reach), first + reach) - seen / 2;
  };
  map.scrollTo(scrolled(0, map.scrollWidth, map.clientWidth, map.scrollLeft), scrolled(1, map.scrollHeight, map.clientHeight, map.scrollTop));
}

function show() {
  if (!channel) return;
  const wasYours = all("[data-yours]").length > 0;
  showPanels(new Map([[root, "page"]]), panels);
  root.hidden = false;
  const [yours] = all("[data-yours]");
  document.title = yours ? `Your turn · ${title}` : title;
  if (yours && !wasYours && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  if (yours && !wasYours && !document.activeElement.matches("input")) yours.scrollIntoView({ block: "nearest" });
  followTheDriver(false);
  stayAwake(all(".hc-prompt").length > 0);
  answers.shown(lastHeard, all(".hc-notice").length > 0);
  if (!answers.isWaiting()) typing.answered(all);
  sayHowThingsStand();
}

// Anybody can host a table, so a host is obeyed in only these two things.
function obey({ calls, heard }) {
  for (const [name, what] of calls) {
    if (name === "reveal") reveal(() => all(what)[0], signal);
    if (name !== "show") continue;
    lastHeard = heard;
    for (const [panel, html] of Object.entries(what)) panels.set(panel, sanitised(html));
    whenReleased(show);
  }
}

function send({ panel, key, question, args, rule }) {
  // Half an emoji, cut off by a field's limit, is not text that the host can read.
  if (key) answers.sent(channel?.send({ panel, key, question, args: args.map((text) => text.toWellFormed?.() ?? text) }));
  else if (rule) channel?.send({ rule });
}

// A host that has reloaded knows nothing of the old channel. It is told again of each press that it
// may have missed, and drops any whose question has been answered.
function beginChannel() {
  const unheard = channel?.unacknowledged() ?? [];
  channelOver?.abort();
  [channelOver, lastHeard] = [new AbortController(), 0];
  const report = (now) => ((answering = now), sayHowThingsStand());
  channel = openChannel((message) => socket.send("host", message), obey, report, { canLoseMessages: true, canEnd: true }, channelOver.signal);
  answers.sent(channel.send({ hello: true }));
  unheard.forEach(send);
}

function join() {
  const secret = kept("sessionStorage", SECRET) ?? kept("localStorage", SECRET) ?? kept("localStorage", SECRET, newSecret());
  const listeners = {
    message(_, message) {
      if (!channel || message?.client !== channel.client) return;
      if (message.restart) beginChannel();
      else channel.receive(message);
    },
    peers({ host }) {
      hasHost = host !== undefined;
      if (hasHost) channel ? channel.ping() : beginChannel();
      sayHowThingsStand();
    },
    status(now) {
      [relay, hasHost] = [now, undefined];
      if (now.state === "ended") end(now);
      else sayHowThingsStand();
    },
  };
  socket = connectToRelay(findRelay().address, { secret, table }, listeners, signal);
}

document.querySelector("main").replaceChildren(banner, root);
watchPresses(signal);
watchLinks(signal);
watchControls(root, send, (link, event) => (event.preventDefault(), send({ rule: link.dataset.rule })), typing.keep, signal);
root.addEventListener("toggle", () => followTheDriver(true), true);
addEventListener("resize", () => followTheDriver(true));
addEventListener("hashchange", () => location.reload()); // another table's link, in the same tab

if (findRelay().obstacle) say("refused", SAYINGS.noRelay);
else if (!table) say("refused", SAYINGS.noTable);
else if (kept("localStorage", CLOSED) === table) say("closed", SAYINGS.closed);
else join();
