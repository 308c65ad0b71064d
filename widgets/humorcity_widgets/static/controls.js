// Tells Python of each button, field and file. Nothing that was typed is left behind by a click.
import { beginCopy } from "./clipboard.js";
import { shrink } from "./images.js";
import { cancel } from "./presses.js";

const unsent = new WeakSet(); // fields with typing that Python hasn't been told of
const unanswered = new Set(); // the pages that have yet to show what came of a press or an edit
let waitingClick = null; // on a link, until they have

export const isUnsent = (field) => unsent.has(field);

// A phone leaves the focus in a field when something else is tapped, or moves it only afterwards.
export function finishTyping() {
  if (unsent.has(document.activeElement)) document.activeElement.blur();
}

// One for each page. `sent` takes a message's number, and `shown` the last that Python had heard.
export function trackAnswers(signal) {
  let awaited = 0;
  const answers = {
    isWaiting: () => unanswered.has(answers),
    sent(number) {
      awaited = number;
      unanswered.add(answers);
    },
    shown(heard, hasNotice) {
      if (heard < awaited || !unanswered.delete(answers)) return;
      if (hasNotice) waitingClick = null; // the visitor stays to read it
      if (!unanswered.size) setTimeout(repeatWaitingClick); // after the saves that came with it
    },
  };
  signal.addEventListener("abort", () => answers.shown(Infinity, false));
  return answers;
}

function repeatWaitingClick() {
  if (!waitingClick) return;
  const { link, text, keys } = waitingClick;
  const redrawn = [link, ...document.links].find((one) => one.isConnected && one.textContent === text);
  redrawn?.dispatchEvent(new MouseEvent("click", { ...keys, bubbles: true, cancelable: true }));
  waitingClick = null;
}

// A link carries the page's work, and leaving ends the page. So it waits for the last edit's answer.
export function watchLinks(signal) {
  function clicked(event) {
    const { target, button, detail, ctrlKey, metaKey, shiftKey } = event;
    if (target.closest?.("a[href], button")) finishTyping();
    const link = target.closest?.("a[href]:not([download])");
    // No answer may ever come, so clicking the link again, later than a double click, follows it.
    const insists = waitingClick?.link === link && detail < 2;
    if (!link || button > 1 || !unanswered.size || insists) return link && (waitingClick = null);
    cancel(event);
    waitingClick = { link, text: link.textContent, keys: { button, ctrlKey, metaKey, shiftKey } };
  }
  for (const type of ["click", "auxclick"]) addEventListener(type, clicked, { capture: true, signal });
}

export function watchControls(root, send, followLink, typed, signal) {
  const on = (type, listener, capture) => root.addEventListener(type, listener, { capture, signal });
  const panelOf = (element) => element.closest("[data-panel]")?.dataset.panel;
  function work(control, args = [], buffers = []) {
    const { key, question } = control.dataset;
    unsent.delete(control);
    if (key) send({ panel: panelOf(control), key, question, args }, buffers);
  }
  on("click", (event) => {
    const control = event.target.closest("button[data-key], a[data-page]");
    if (control?.matches("[data-copies]")) beginCopy();
    if (control?.matches("button")) work(control);
    else if (control) followLink(control, event, send);
  });
  for (const type of ["click", "auxclick"]) {
    on(type, ({ target, button }) => {
      const rule = target.closest("a[data-rule]")?.dataset.rule;
      if (rule && button < 2) send({ lookedUp: rule });
    });
  }
  on("change", async ({ target }) => {
    if (target.type !== "file") return work(target, [target.value]);
    const [file] = target.files;
    if (!file) return;
    if (target.dataset.shrink) {
      const [fault, jpeg] = await shrink(file, JSON.parse(target.dataset.shrink));
      work(target, [file.name, fault], [jpeg]);
    } else {
      // A huge message would never reach the kernel, so only enough is sent to be refused.
      for (const each of [...target.files]) work(target, [each.name], [await each.slice(0, Number(target.dataset.limit)).arrayBuffer()]);
    }
    target.value = "";
  });
  on("focusin", ({ target }) => target.matches("input[readonly]") && target.select()); // it is there to be copied
  on("input", ({ target }) => {
    if ("live" in target.dataset) work(target, [target.value]);
    else if (target.matches("input[type=text], textarea")) unsent.add(target), typed(target);
  });
  // A browser sends no "change" for text that a script has put there, as the static site's does.
  const sendUnsent = ({ target }) => unsent.has(target) && work(target, [target.value]);
  on("focusout", sendUnsent);
  on("keyup", (event) => event.key === "Enter" && event.target.matches("input") && sendUnsent(event));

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
