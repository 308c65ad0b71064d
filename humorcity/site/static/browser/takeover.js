// Builds the live page unseen, on top of its static HTML, and changes them over once it is painted.
const all = (selector, within) => [...within.querySelectorAll(selector)];
const FIELDS = "input[data-key], textarea[data-key], select[data-key]";

// What a visitor does to the static HTML is kept, and done again to the live page.
export function watchStaticHtml() {
  document.addEventListener("input", ({ target }) => target.closest(".site-static") && (target.dataset.edited = ""));
  document.addEventListener("click", ({ target }) => {
    const button = target.closest(".site-static button[data-key]");
    if (!button) return;
    for (const earlier of all(".site-static [aria-busy]", document)) earlier.removeAttribute("aria-busy");
    button.setAttribute("aria-busy", "true");
  });
}

const isDrawn = (cells) =>
  all(".site-live .hc", cells).every((box) => box.firstChild) &&
  !cells.querySelector('.site-live [data-actions="0"]') &&
  all(".site-live .hc-screen", cells).every((screen) => screen.dataset.frame || !screen.clientWidth);

function changeOver(cell) {
  const [staticHtml, live] = cell.children;
  const twinOf = (old) => old.dataset.key && all("[data-key]", live).find(({ dataset }) => dataset.key === old.dataset.key);
  const [focused, pressed] = [staticHtml.contains(document.activeElement) && document.activeElement, staticHtml.querySelector("[aria-busy]")];
  const edits = all(FIELDS, staticHtml).filter((field) => "edited" in field.dataset && field.type !== "file" && twinOf(field));
  const opened = all("details[open] > summary", staticHtml).map(({ textContent }) => textContent);
  for (const summary of all("details > summary", live)) if (opened.includes(summary.textContent)) summary.parentNode.open = true;
  staticHtml.remove();
  for (const field of edits) {
    const twin = Object.assign(twinOf(field), { value: field.value, checked: field.checked });
    const isBeingTyped = field === focused && field.selectionStart != null;
    twin.dispatchEvent(new Event(isBeingTyped || "live" in twin.dataset ? "input" : "change", { bubbles: true }));
  }
  const twin = focused && (twinOf(focused) || all("a", live).find(({ href }) => href === focused.href));
  if (twin) twin.focus({ preventScroll: true });
  if (twin && focused.selectionStart != null) twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  if (pressed) twinOf(pressed)?.click();
}

// `outputs` has a list for each code cell. `done` isn't called if the page is left first.
export async function takeOver(cells, outputs, manager, done) {
  const places = all(".site-code-cell", cells);
  for (const [number, cell] of places.entries()) {
    const live = cell.appendChild(Object.assign(document.createElement("div"), { className: "site-live" }));
    for (const { widget, html } of outputs[number]) {
      if (widget) await manager.display(widget, live);
      else live.insertAdjacentHTML("beforeend", html);
    }
  }
  const watcher = new MutationObserver(look);
  watcher.observe(cells, { childList: true, subtree: true, attributes: true });
  look();
  function look() {
    if (!cells.isConnected || !isDrawn(cells)) return;
    watcher.disconnect();
    places.forEach(changeOver);
    done();
  }
}
