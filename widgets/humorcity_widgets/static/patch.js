// Brings an element's HTML up to date, changing only what differs, so that focus and typing survive.
import { Idiomorph } from "./idiomorph.js";

const KEYED = "[data-key], [data-panel], [data-own]";
const TEXT_FIELD = "input:not([type=file]), textarea";
const idPrefixes = new WeakMap();
const shown = new WeakMap(); // the HTML that each panel's element was last given

export const keyOf = (node) => node.dataset?.key ?? node.dataset?.panel ?? node.dataset?.own;

// Idiomorph knows an element by its id. A key is unique only within the keyed element round it.
function giveIds(content, prefix) {
  for (const element of content.querySelectorAll(KEYED))
    element.id ||= `${element.parentElement?.closest(KEYED)?.id ?? prefix}/${encodeURIComponent(keyOf(element))}`;
}

function copyAttributes(element, fresh) {
  for (const { name } of [...element.attributes]) if (!fresh.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

// Copies what the visitor has done onto the fresh element, so that Idiomorph finds nothing to undo.
function beforeNodeMorphed(old, fresh) {
  if (old.matches?.("details:not(:empty)")) fresh.open = old.open;
  if (!old.id || old.id !== fresh.id) return true;
  if (old.matches(TEXT_FIELD)) {
    // What is being typed survives a redraw, unless Python has a new value for the field.
    const isBeingTyped = "live" in old.dataset && old === document.activeElement;
    if (old.matches("input")) fresh.defaultValue ||= ""; // Idiomorph empties one that has none
    if (isBeingTyped || old.defaultValue === fresh.defaultValue) fresh.value = old.value;
  }
  // A panel is filled by itself, and what is the script's own is left to it.
  if (!old.matches("[data-panel], [data-own]")) return true;
  copyAttributes(old, fresh);
  return false;
}

export function setHtml(element, html) {
  if (!idPrefixes.has(element)) idPrefixes.set(element, `hc-${Math.random().toString(36).slice(2)}`);
  const template = document.createElement("template");
  template.innerHTML = html;
  giveIds(template.content, idPrefixes.get(element));
  Idiomorph.morph(element, [...template.content.childNodes], { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } });
}

// After the control with the focus has gone: its twin, or else the likeliest one, nearest first.
function refocus(key, places) {
  const usable = (selector) => places.flatMap((place) => [...(place?.querySelectorAll(`${selector}:enabled`) ?? [])]);
  const same = usable("[data-key]").find((control) => keyOf(control) === key);
  (same ?? usable(".primary")[0] ?? usable("[data-key]")[0])?.focus({ preventScroll: true });
}

// `roots` has elements with the name of the panel that each shows, and `panels` the HTML by name.
export function showPanels(roots, panels) {
  const focused = [...roots.keys()].find((root) => root.contains(document.activeElement));
  const [control, panel] = [document.activeElement, document.activeElement?.closest("[data-panel]")];
  const isStale = ([place, name]) => panels.has(name) && panels.get(name) !== shown.get(place);
  const inner = () => [...roots.keys()].flatMap((root) => [...root.querySelectorAll("[data-panel]")]).map((place) => [place, place.dataset.panel]);
  const stale = () => [...roots, ...inner()].filter(isStale);
  // From the outside in, since filling a panel may bring or remove others.
  for (let next; ([next] = stale(), next); ) {
    const [place, name] = next;
    setHtml(place, panels.get(name));
    shown.set(place, panels.get(name));
  }
  if (focused && (!control.isConnected || control.disabled)) refocus(keyOf(control), [panel?.isConnected ? panel : null, focused]);
}
