// One press is one decision, and the page keeps still while it is made.
import { keyOf } from "./patch.js";
import { uncover } from "./screen.js";

const DOUBLE_PRESS_MS = 400;
const SAME_PLACE_PX = 24;
const TAP_TO_CLICK_MS = 300;
const PRESSABLE = ".hc :is(button:enabled, a, summary)";
const KEYBOARD = { clientX: -1000, clientY: -1000 }; // as a place, it is far from any click

let lastPress = null;
let pressBegan = 0;
let held = null; // while a control is pressed, what waits for its release

// The second half of a double press works nothing but the same stepper, asking the same question.
export function isSecondPress({ clientX: x, clientY: y, timeStamp }, control) {
  const what = control && "repeats" in control.dataset && `${keyOf(control)} ${control.dataset.question}`;
  const again = lastPress && pressBegan - lastPress.timeStamp < DOUBLE_PRESS_MS;
  if (control && again && Math.hypot(x - lastPress.x, y - lastPress.y) < SAME_PLACE_PX && (!what || what !== lastPress.what))
    return true;
  lastPress = control && { x, y, timeStamp, what };
  return false;
}

// The focus moves on when its control goes, so a second Enter or space would work the next one.
function isSecondKeyPress({ key, target, repeat, timeStamp }) {
  const pressable = `${PRESSABLE}, .hc-screen`;
  const control = key === "Enter" ? target.closest?.(`${pressable}, .hc input`) : key === " " && target.closest?.(pressable);
  pressBegan = timeStamp;
  if (control && repeat) return !control.matches("button[data-repeats]");
  return isSecondPress({ ...KEYBOARD, timeStamp }, control);
}

export function cancel(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// A browser drops a click or tap if its control moves meanwhile.
export const whenReleased = (action) => (held ? held.add(action) : action());

export function watchPresses(signal) {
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
    // The answer to what has just been typed waits too, so that the press is known to come before it.
    const endsTyping = document.activeElement?.matches(".hc :is(input, textarea)") && target.closest?.("a, .hc-screen");
    if (button || !(endsTyping || target.closest?.(PRESSABLE))) return;
    clearTimeout(timer);
    held ??= new Set();
  });
  on("pointerup", releaseIn(TAP_TO_CLICK_MS));
  for (const type of ["click", "pointercancel", "contextmenu"]) on(type, releaseIn(0));
  on("blur", releaseIn(0), false); // the window's own, not a field's
  on("click", (event) => {
    const byKeyboard = !event.detail;
    if (!byKeyboard && !event.target.closest?.(".hc-screen") && isSecondPress(event, event.target.closest?.(PRESSABLE))) cancel(event);
  });
  on("keydown", (event) => isSecondKeyPress(event) && cancel(event));
}

// Scrolls in the first frame that has the target. A visitor who has moved on by then is left alone.
export function reveal(find, signal) {
  const over = new AbortController();
  for (const type of ["pointerdown", "keydown", "wheel"])
    addEventListener(type, () => over.abort(), { capture: true, passive: true, signal: over.signal });
  requestAnimationFrame(function look() {
    if (signal.aborted) over.abort();
    if (over.signal.aborted) return;
    const target = find();
    if (!target || held) return requestAnimationFrame(look);
    over.abort();
    uncover(target);
    target.scrollIntoView({ block: target.getBoundingClientRect().top < 0 ? "start" : "nearest" });
    target.focus({ preventScroll: true });
  });
}
