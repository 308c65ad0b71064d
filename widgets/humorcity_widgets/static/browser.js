// Does in the browser what browser.py asks, and watches that the kernel is still there.

const PREFIX = "humorcity.";
const PING_EVERY_MS = 4000;
const MISSED_PINGS = 3;
const TAP_TO_CLICK_MS = 300;

function stored() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {}; // storage is switched off
  }
}

// A link can lead to a page that is already open. In JupyterLab, panel.js leaves it in storage.
function watchLinks(el, arrive) {
  const changed = () => arrive();
  addEventListener("hashchange", changed);
  const poll = setInterval(() => {
    if (document.body.dataset.voila || !el.closest(".hc")?.offsetParent) return;
    const key = `${PREFIX}link:${decodeURIComponent(location.pathname.replace(/^.*?\/tree\//, ""))}`;
    const address = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    if (address) arrive(address);
  }, 250);
  return () => {
    removeEventListener("hashchange", changed);
    clearInterval(poll);
  };
}

// A browser drops a click or tap if its control moves meanwhile, so redraws and scrolls wait for it.
function watchPresses() {
  const over = new AbortController();
  const on = (type, listener, capture = true) => addEventListener(type, listener, { capture, signal: over.signal });
  let timer;
  function release() {
    delete document.body.dataset.hcPressed;
    dispatchEvent(new Event("hc-released"));
  }
  const releaseIn = (ms) => () => {
    clearTimeout(timer);
    timer = setTimeout(release, ms);
  };
  on("pointerdown", ({ button, target }) => {
    if (button || !target.closest?.(".hc :is(button:enabled, a, summary)")) return;
    clearTimeout(timer);
    document.body.dataset.hcPressed = "";
  });
  on("pointerup", releaseIn(TAP_TO_CLICK_MS));
  for (const type of ["click", "pointercancel", "contextmenu"]) on(type, releaseIn(0));
  on("blur", releaseIn(0), false); // the window's own, not a field's
  return () => {
    over.abort();
    release();
  };
}

// Scrolls in the first frame that has the target, since a new widget takes a while to appear.
// A visitor who has moved on by then is left where they are.
function reveal(find) {
  const over = new AbortController();
  for (const type of ["pointerdown", "keydown", "wheel"])
    addEventListener(type, () => over.abort(), { capture: true, passive: true, signal: over.signal });
  requestAnimationFrame(function look() {
    if (over.signal.aborted) return;
    const target = find();
    if (!target || "hcPressed" in document.body.dataset) return requestAnimationFrame(look);
    over.abort();
    target.scrollIntoView({ block: "nearest" });
    target.focus({ preventScroll: true });
  });
}

function render({ model, el }) {
  let missed = 0;

  function warn(text, label, action) {
    const button = Object.assign(document.createElement("button"), {
      className: "hc-button",
      textContent: label,
      onclick: action,
    });
    const notice = Object.assign(document.createElement("div"), { className: "hc-notice", role: "alert" });
    notice.append(Object.assign(document.createElement("p"), { textContent: text }), button);
    el.replaceChildren(notice);
  }

  const calls = {
    alive() {
      if (missed > MISSED_PINGS) el.replaceChildren();
      missed = 0;
    },
    store(key, text) {
      try {
        if (text === null) localStorage.removeItem(PREFIX + key);
        else localStorage.setItem(PREFIX + key, text);
      } catch {
        const reason = "This browser has no room to keep your progress, so a reload would lose it.";
        warn(reason, "OK", () => el.replaceChildren());
      }
    },
    setAddress(suffix) {
      if (document.body.dataset.voila) history.replaceState(null, "", location.pathname + suffix);
    },
    download(name, type, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    copy(text) {
      const byHand = () => prompt("Copy this:", text);
      if (navigator.clipboard) navigator.clipboard.writeText(text).catch(byHand);
      else byHand();
    },
    print: () => print(),
    // A page may have parts in other cells.
    reveal: (selector) => reveal(() => el.closest(".hc")?.querySelector(selector) ?? document.querySelector(selector)),
  };

  const obey = ({ call, args }, buffers) => calls[call](...args, ...buffers);
  const watch = setInterval(() => {
    if (document.hidden || !document.body.dataset.voila) return;
    if (missed++ === MISSED_PINGS) {
      const news = "The connection to the game is lost. Reload to carry on from what this browser has kept.";
      warn(news, "Reload", () => location.reload());
    }
    if (missed <= MISSED_PINGS) model.send({});
  }, PING_EVERY_MS);

  model.on("msg:custom", obey);
  const arrive = (address = location.href) => model.send({ stored: stored(), address });
  arrive();
  const stopWatchingLinks = watchLinks(el, arrive);
  const stopWatchingPresses = watchPresses();
  return () => {
    stopWatchingLinks();
    stopWatchingPresses();
    clearInterval(watch);
    model.off("msg:custom", obey);
  };
}

export default { render };
