// One page in the browser: it shows the panels that Python sends, and does what ui/browser.py asks.
import { openChannel } from "./channel.js";
import { copy } from "./clipboard.js";
import { trackAnswers, watchControls } from "./controls.js";
import { host } from "./host.js";
import { showPanels } from "./patch.js";
import { hostTable, tablesLeft } from "./phones.js";
import { mountStage } from "./pointer.js";
import { reveal, whenReleased } from "./presses.js";
import { keepAwake } from "./screen.js";
import { openStore, persist, PREFIX } from "./storage.js";
import { keepTyping } from "./typing.js";

const NEW_ADDRESS = "humorcity-address"; // a chapter has many widgets, and all follow one edition
const WARNINGS = {
  slow: () => ["Your last press hasn't been answered yet. It will be sent again as soon as the game can be reached."],
  lost: () => [
    `The connection to the game is lost. The network may be down, or the server stopped. ${document.body.dataset.idleNote ?? ""} Reload to carry on from what this browser has kept.`,
    "Reload",
    () => location.reload(),
  ],
  elsewhere: (reopen) => ["This is now open in another tab.", "Use it here", reopen],
};

function warning(text, label, action) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const notice = make("div", { className: "hc-notice", role: "alert" });
  notice.append(make("p", { textContent: text }), label ? make("button", { className: "hc-button", textContent: label, onclick: action }) : "");
  return notice;
}

function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// What a tab remembers from page to page, until it is closed.
function remembered(more = {}) {
  const key = `${PREFIX}remembered`;
  try {
    const all = { ...JSON.parse(sessionStorage.getItem(key)), ...more };
    sessionStorage.setItem(key, JSON.stringify(all));
    return all;
  } catch {
    return {}; // storage is switched off
  }
}

export function openPage(transmit, manager, reopen) {
  const over = new AbortController();
  const { signal } = over;
  const roots = new Map(); // each box that shows the page, or a part of it, with that part's name
  const [panels, stages] = [new Map(), new Map()];
  const all = (selector) => [...roots.keys()].flatMap((root) => [...root.querySelectorAll(selector)]);
  const answers = trackAnswers(signal);
  const typing = keepTyping();
  const stayAwake = keepAwake(signal);
  let [store, status, lastHeard] = [null, "fine", 0];

  // Python is told if a press was made before the answer to the last one could be seen.
  function send(event, buffers) {
    if (!event.key && !event.click) return channel.send(event, buffers);
    answers.sent(channel.send({ ...event, early: answers.isWaiting() }, buffers));
  }

  function show() {
    showPanels(roots, panels);
    const screens = all(".hc-screen[data-stage]");
    for (const [screen, stop] of stages) if (!screens.includes(screen)) stop.abort(), stages.delete(screen);
    for (const screen of screens.filter((screen) => !stages.has(screen))) {
      stages.set(screen, new AbortController());
      mountStage(screen, manager, send, stages.get(screen).signal);
    }
    stayAwake(all("[data-keeps-awake]").length > 0);
    answers.shown(lastHeard, all("[data-actions] .hc-notice").length > 0);
    if (!answers.isWaiting()) typing.answered(all);
  }
  function report(now) {
    if (now === status) return;
    status = now;
    const news = WARNINGS[now]?.(reopen);
    all('[data-own="warning"]')[0]?.replaceChildren(news ? warning(...news) : "");
    if (now === "lost") answers.shown(Infinity, true);
    if (now === "elsewhere") over.abort();
  }

  // Tells Python whether the latest call of this name has worked.
  const latest = new Map();
  async function reply(name, outcome) {
    latest.set(name, outcome);
    const worked = await outcome;
    if (latest.get(name) === outcome) send({ reply: name, worked });
  }

  // A game notes the rules that are found in the reference, which is in another tab.
  const lookups = new BroadcastChannel(`${PREFIX}lookups`);
  lookups.onmessage = ({ data }) => send({ lookedUp: data, elsewhere: true });
  signal.addEventListener("abort", () => lookups.close());

  const calls = {
    ...hostTable((guests) => send({ guests }), remembered, signal),
    lookedUp: ([rule]) => lookups.postMessage(rule),
    load: ([prefixes]) => (store = openStore(prefixes, send, signal)),
    write: (asked, { heard }) => store.write(...asked, heard),
    show([changed], { heard }) {
      lastHeard = heard;
      for (const [name, html] of Object.entries(changed)) panels.set(name, html);
      whenReleased(show);
    },
    setAddress: (args) => host.setAddress(...args),
    // In JupyterLab the address that Python sets is never the browser's.
    tellOtherWidgets: ([address]) => address === location.href && dispatchEvent(new CustomEvent(NEW_ADDRESS, { detail: over })),
    download: ([name, type], { buffers }) => download(name, type, buffers.shift()),
    downloadAsPng: async ([name, svg]) => download(name, "image/png", await host.asPng(svg)),
    copy: ([text]) => reply("copy", copy(text)),
    persist: () => reply("persist", persist()),
    remember: ([name, text]) => remembered({ [name]: text }),
    print: () => print(),
    reveal: ([selector]) => reveal(() => all(selector)[0], signal),
  };
  function obey({ calls: asked, heard }, buffers = []) {
    const context = { heard, buffers: [...buffers] };
    for (const [name, ...args] of asked) calls[name](args, context);
  }
  const channel = openChannel(transmit, obey, report, host, signal);
  signal.addEventListener("abort", () => stages.forEach((stop) => stop.abort()));
  host.watchAddress(roots, (address) => send({ address }), signal);
  addEventListener(NEW_ADDRESS, ({ detail }) => detail !== over && send({ address: location.href }), { signal });
  send({ hello: location.href, remembered: { ...remembered(), ...tablesLeft() }, minutesEast: -new Date().getTimezoneOffset() });

  return {
    roots,
    receive: channel.receive,
    close: () => over.abort(),
    mount(root, name) {
      roots.set(root, name);
      watchControls(root, send, host.followLink, typing.keep, signal);
      show();
    },
  };
}
