// Shows the HTML that Python sends, changing only what differs, and reports the use of controls.

const keyOf = (node) => node.dataset?.key;

function patchAttributes(element, fresh) {
  // Whether a <details> is open is the visitor's business.
  const mine = (name) => name !== "open";
  for (const { name } of [...element.attributes])
    if (mine(name) && !fresh.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (mine(name) && element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function patch(node, fresh) {
  if (node.nodeName !== fresh.nodeName || keyOf(node) !== keyOf(fresh)) return node.replaceWith(fresh);
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== fresh.data) node.data = fresh.data;
    return;
  }
  const value = fresh.value;
  const isTyped = node.matches("input:not([type=file]), textarea");
  // What is being typed survives a redraw, unless Python has a new value for the field.
  const isNew = isTyped && node.defaultValue !== fresh.defaultValue;
  const isBeingTyped = "live" in (node.dataset ?? {}) && node === document.activeElement;
  patchAttributes(node, fresh);
  patchChildren(node, fresh);
  if (node.matches("select") || (isNew && !isBeingTyped)) node.value = value;
}

function patchChildren(parent, fresh) {
  const [olds, news] = [[...parent.childNodes], [...fresh.childNodes]];
  olds.slice(news.length).forEach((node) => node.remove());
  news.forEach((node, n) => (olds[n] ? patch(olds[n], node) : parent.append(node)));
}

function refocus(el, key) {
  const usable = (root, selector) => [...(root?.querySelectorAll(`${selector}:enabled`) ?? [])];
  const same = usable(el, "[data-key]").find((control) => keyOf(control) === key);
  const next = [".primary", "[data-key]"].flatMap((selector) => [
    ...usable(el, selector),
    ...usable(el.closest(".hc"), selector),
  ]);
  (same ?? next[0])?.focus({ preventScroll: true });
}

// JupyterLab would reload itself to follow a link, so it is asked to open the notebook instead.
function followInLab(link, event, send) {
  event.preventDefault();
  if (link.dataset.rule) return send("rule", [link.dataset.rule]);
  const tree = /^.*?\/tree\//;
  const path = decodeURIComponent(link.pathname.replace(tree, ""));
  // That drops the fragment, so browser.js picks it up from here once the notebook is showing.
  if (link.hash) sessionStorage.setItem(`humorcity.link:${path}`, link.href);
  link.dataset.commandlinkerCommand = "docmanager:open";
  link.dataset.commandlinkerArgs = JSON.stringify({ path });
}

function render({ model, el }) {
  const send = (key, args = [], buffers = []) => model.send({ key, args }, undefined, buffers);

  function show() {
    const focused = el.contains(document.activeElement) ? document.activeElement : null;
    const template = document.createElement("template");
    template.innerHTML = model.get("html");
    patchChildren(el, template.content);
    if (focused && (!focused.isConnected || focused.disabled)) refocus(el, keyOf(focused));
  }

  el.addEventListener("click", (event) => {
    const control = event.target.closest("button[data-key], a[data-page]");
    if (control?.matches("button")) send(keyOf(control));
    else if (control && !document.body.dataset.voila) followInLab(control, event, send);
  });
  el.addEventListener("change", async ({ target }) => {
    if (target.type !== "file") return send(keyOf(target), [target.value]);
    const [file] = target.files;
    if (!file) return;
    // A huge message would never reach the kernel, so only enough is sent to be refused.
    const bytes = await file.slice(0, Number(target.dataset.limit)).arrayBuffer();
    send(keyOf(target), [file.name], [bytes]);
    target.value = "";
  });
  el.addEventListener("input", ({ target }) => {
    if ("live" in target.dataset) send(keyOf(target), [target.value]);
  });
  let peeked = "";
  function peek(target) {
    const now = target?.closest("[data-peek]")?.dataset.peek ?? "";
    try {
      if (now !== peeked) model.send({ peek: (peeked = now) });
    } catch {
      // The pointer and the focus also leave as the page closes, when its kernel has gone.
    }
  }
  // Not pointerover, which also fires when a new button appears under a mouse at rest.
  el.addEventListener("pointermove", ({ target, pointerType }) => pointerType === "touch" || peek(target));
  el.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && peek(target));
  for (const type of ["pointerleave", "focusout", "click"]) el.addEventListener(type, () => peek(null));
  // JupyterLab would take Enter, arrows and letters for its own shortcuts.
  el.dataset.lmSuppressShortcuts = "true";
  // It also cancels Enter in any field inside a cell, from a listener on the field itself.
  el.addEventListener("beforeinput", (event) => event.stopPropagation(), { capture: true });
  // browser.js says when a control is being pressed, anywhere on the page.
  const showUnlessPressed = () =>
    "hcPressed" in document.body.dataset ? addEventListener("hc-released", show, { once: true }) : show();
  model.on("change:html", showUnlessPressed);
  show();
  return () => model.off("change:html", showUnlessPressed);
}

export default { render };
