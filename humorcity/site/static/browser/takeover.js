// Builds the live page unseen, on top of its static HTML, and changes them over once it is painted.
const all = (selector, within) => [...within.querySelectorAll(selector)];
const FIELDS = "input[data-key], textarea[data-key], select[data-key]";

// What a visitor does to the static HTML is kept, and done again to the live page.
export function watchStaticHtml() {
  document.addEventListener("input", ({ target }) => target.closest(".site-static") && (target.dataset.edited = ""));
  document.addEventListener("click", (event) => {
    const control = event.target.closest(".site-static :is(button[data-key], a[data-page])");
    // A link waits only if it would leave an edit behind, and Python may yet come to take it.
    const hasEdits = document.querySelector(".site-static [data-edited]:not([data-live])");
    if (!control || (control.matches("a") && (!hasEdits || document.body.dataset.stopped))) return;
    event.preventDefault();
    for (const earlier of all(".site-static [aria-busy]", document)) earlier.removeAttribute("aria-busy");
    control.setAttribute("aria-busy", "true");
  });
}

// The live page may have no such button, so the input itself is put there for its "change".
// Its dialog may be open now, and give a file only later.
function handOverFile(input, box) {
  function handOver() {
    box.append(input);
    input.dispatchEvent(new Event("change", { bubbles: true }));
    input.remove();
  }
  if (input.files.length) handOver();
  else input.addEventListener("change", handOver, { once: true });
}

// A chapter draws each picture only as the reader nears it: see humorcity_widgets/static/book.js.
function isInSight(placeholder) {
  const { top, bottom } = placeholder.getBoundingClientRect();
  return top < innerHeight && bottom > 0 && !placeholder.closest("details:not([open])");
}

// Until then, the exported picture stays.
function handOverFigures(staticHtml, live) {
  if (live.closest(".site-elsewhere")) return;
  for (const figure of all("[data-figure]", staticHtml)) {
    const placeholder = live.querySelector(`[data-key="near:${figure.dataset.figure}"]`)?.parentNode;
    if (!placeholder) continue;
    placeholder.parentNode.replaceWith(figure);
    figure.prepend(placeholder);
  }
}

const isDrawn = (cells) =>
  !all(".site-live hc-near", cells).some(isInSight) &&
  all(".site-live .hc", cells).every((box) => box.firstChild) &&
  !cells.querySelector('.site-live [data-actions="0"]') &&
  all(".site-live .hc-screen", cells).every((screen) => screen.dataset.frame || !screen.clientWidth);

function changeOver(cell) {
  const [staticHtml, live] = cell.children;
  const nameOf = (control) => control.dataset.key ?? control.textContent;
  const twinOf = (old) => all("[data-key], a", live).find((control) => nameOf(control) === nameOf(old));
  const [focused, pressed] = [staticHtml.contains(document.activeElement) && document.activeElement, staticHtml.querySelector("[aria-busy]")];
  const edits = all(FIELDS, staticHtml).filter((field) => "edited" in field.dataset && field.type !== "file" && twinOf(field));
  const opened = all("details[open] > summary", staticHtml).map(({ textContent }) => textContent);
  for (const summary of all("details > summary", live)) if (opened.includes(summary.textContent)) summary.parentNode.open = true;
  handOverFigures(staticHtml, live);
  staticHtml.remove();
  for (const field of edits) {
    const twin = Object.assign(twinOf(field), { value: field.value, checked: field.checked });
    const isBeingTyped = field === focused && field.selectionStart != null;
    twin.dispatchEvent(new Event(isBeingTyped || "live" in twin.dataset ? "input" : "change", { bubbles: true }));
  }
  const twin = focused && twinOf(focused);
  if (twin) twin.focus({ preventScroll: true });
  if (twin && focused.selectionStart != null) twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  for (const [number, box] of all(".hc", staticHtml).entries())
    for (const input of all("input[type=file]", box)) handOverFile(input, all(".hc", live)[number]);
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
