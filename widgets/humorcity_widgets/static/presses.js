// One press is one decision, and the page keeps still while it is made.
const DOUBLE_PRESS_MS = 400;
const SAME_PLACE_PX = 24;
const TAP_TO_CLICK_MS = 300;
const PRESSABLE = ".hc :is(button:enabled, a, summary)";

let lastPress = null;
let pressBegan = 0;
let held = null; // while a control is pressed, what waits for its release

// The second press of a double click works nothing but the same stepper, asking the same question.
function isEcho({ clientX: x, clientY: y, timeStamp }, control) {
  const what = control && "repeats" in control.dataset && `${keyOf(control)} ${control.dataset.question}`;
  const again = lastPress && pressBegan - lastPress.timeStamp < DOUBLE_PRESS_MS;
  if (control && again && Math.hypot(x - lastPress.x, y - lastPress.y) < SAME_PLACE_PX && (!what || what !== lastPress.what))
    return true;
  lastPress = control && { x, y, timeStamp, what };
  return false;
}

// A browser drops a click or tap if its control moves meanwhile.
const whenReleased = (action) => (held ? held.add(action) : action());

function watchPresses(signal) {
  const on = (type, listener, capture = true) => addEventListener(type, listener, { capture, signal });
  let timer;
  const releaseIn = (ms) => () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const waiting = held ?? [];
      held = null;
      for (const action of waiting) action();
    }, ms);
  };
  on("pointerdown", ({ button, target, timeStamp }) => {
    pressBegan = timeStamp;
    if (button || !target.closest?.(PRESSABLE)) return;
    clearTimeout(timer);
    held ??= new Set();
  });
  on("pointerup", releaseIn(TAP_TO_CLICK_MS));
  for (const type of ["click", "pointercancel", "contextmenu"]) on(type, releaseIn(0));
  on("blur", releaseIn(0), false); // the window's own, not a field's
  on("click", (event) => {
    const byKeyboard = !event.detail;
    if (byKeyboard || event.target.closest?.(".hc-screen") || !isEcho(event, event.target.closest?.(PRESSABLE))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  // Enter held down would answer one question after another.
  on("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.matches?.(".hc button:not([data-repeats])")) event.preventDefault();
  });
}

// Scrolls in the first frame that has the target. A visitor who has moved on by then is left alone.
function reveal(find, signal) {
  const over = new AbortController();
  for (const type of ["pointerdown", "keydown", "wheel"])
    addEventListener(type, () => over.abort(), { capture: true, passive: true, signal: over.signal });
  requestAnimationFrame(function look() {
    if (signal.aborted) over.abort();
    if (over.signal.aborted) return;
    const target = find();
    if (!target || held) return requestAnimationFrame(look);
    over.abort();
    target.scrollIntoView({ block: target.getBoundingClientRect().top < 0 ? "start" : "nearest" });
    target.focus({ preventScroll: true });
  });
}

function watchControls(root, send, signal) {
  const on = (type, listener, capture) => root.addEventListener(type, listener, { capture, signal });
  const panelOf = (element) => element.closest("[data-panel]")?.dataset.panel;
  function work(control, args = [], buffers = []) {
    const { key, question } = control.dataset;
    if (key) send({ panel: panelOf(control), key, question, args }, buffers);
  }
  on("click", (event) => {
    const control = event.target.closest("button[data-key], a[data-page]");
    if (control?.matches("button")) work(control);
    else if (control) host.followLink(control, event, send);
  });
  on("change", async ({ target }) => {
    if (target.type !== "file") return work(target, [target.value]);
    const [file] = target.files;
    if (!file) return;
    // A huge message would never reach the kernel, so only enough is sent to be refused.
    work(target, [file.name], [await file.slice(0, Number(target.dataset.limit)).arrayBuffer()]);
    target.value = "";
  });
  on("input", ({ target }) => "live" in target.dataset && work(target, [target.value]));

  let peeked = null;
  function peek(target) {
    const now = target?.closest("[data-peek]") ?? null;
    if (now !== peeked) send({ panel: now ? panelOf(now) : peeked.panel, peek: now?.dataset.peek ?? "" });
    peeked = now && Object.assign(now, { panel: panelOf(now) });
  }
  // Not pointerover, which also fires when a new button appears under a mouse at rest.
  on("pointermove", ({ target, pointerType }) => pointerType === "touch" || peek(target));
  on("focusin", ({ target }) => target.matches(":focus-visible") && peek(target));
  for (const type of ["pointerleave", "focusout", "click"]) on(type, () => peek(null));
  // JupyterLab would take Enter, arrows and letters for its own shortcuts.
  root.dataset.lmSuppressShortcuts = "true";
  // It also cancels Enter in any field inside a cell, from a listener on the field itself.
  on("beforeinput", (event) => event.stopPropagation(), true);
}
