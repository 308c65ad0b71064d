// Brings an element's HTML up to date, changing only what differs, so that focus and typing survive.
const keyOf = (node) => node.dataset?.key ?? node.dataset?.panel ?? node.dataset?.own;

function patchAttributes(element, fresh) {
  // Whether a <details> is open is the visitor's business.
  const mine = (name) => name !== "open";
  for (const { name } of [...element.attributes])
    if (mine(name) && !fresh.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (mine(name) && element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function patch(node, fresh) {
  if (node.nodeName !== fresh.nodeName) return node.replaceWith(fresh);
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== fresh.data) node.data = fresh.data;
    return;
  }
  const value = fresh.value;
  const isTyped = node.matches("input:not([type=file]), textarea");
  // What is being typed survives a redraw, unless Python has a new value for the field.
  const isNew = isTyped && node.defaultValue !== fresh.defaultValue;
  const isBeingTyped = "live" in node.dataset && node === document.activeElement;
  patchAttributes(node, fresh);
  // A panel is filled by itself, and what is the script's own is left to it.
  if (!node.matches("[data-panel], [data-own]")) patchChildren(node, fresh);
  if ((node.matches("select") && node.value !== value) || (isNew && !isBeingTyped)) node.value = value;
}

function patchChildren(parent, fresh) {
  const news = [...fresh.childNodes];
  const wanted = new Set(news.map(keyOf));
  let olds = [...parent.childNodes];
  for (const old of olds) if (keyOf(old) && !wanted.has(keyOf(old))) old.remove();
  olds = olds.filter((old) => old.parentNode);
  for (const node of news) {
    const key = keyOf(node);
    const twin = key ? olds.findIndex((old) => keyOf(old) === key) : olds.length && !keyOf(olds[0]) ? 0 : -1;
    for (const passed of olds.splice(0, twin)) passed.remove();
    if (twin < 0) parent.insertBefore(node, olds[0] ?? null);
    else patch(olds.shift(), node);
  }
  for (const old of olds) old.remove();
}

function setHtml(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(element, template.content);
}

// After the control with the focus has gone: its twin, or else the likeliest one, nearest first.
function refocus(key, places) {
  const usable = (selector) => places.flatMap((place) => [...(place?.querySelectorAll(`${selector}:enabled`) ?? [])]);
  const same = usable("[data-key]").find((control) => keyOf(control) === key);
  (same ?? usable(".primary")[0] ?? usable("[data-key]")[0])?.focus({ preventScroll: true });
}
