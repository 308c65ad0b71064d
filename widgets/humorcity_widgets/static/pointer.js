// Reports the board's size, and what the mouse, a finger or the keyboard does on it.

// ipycanvas would swallow scrolling and Tab, and send every mouse move to the kernel.
const KEPT_FROM_IPYCANVAS =
  "wheel mousemove mousedown mouseup mouseout touchstart touchmove touchend touchcancel keydown".split(" ");
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DRAG_FROM_PX = 8;
const HANDLE_PX = 24;

function watchPointer(model, screen, on) {
  let press = null;
  const canvas = () => screen.querySelector("canvas");
  const unitsPerPixel = () => model.get("frame")[2] / screen.getBoundingClientRect().width;
  const pointOf = ({ clientX, clientY }) => {
    const [{ left, top }, [x, y]] = [screen.getBoundingClientRect(), model.get("frame")];
    return [x + (clientX - left) * unitsPerPixel(), y + (clientY - top) * unitsPerPixel()];
  };
  const onHandle = (event) => {
    const [x, y] = pointOf(event);
    const near = ([hx, hy]) => Math.hypot(hx - x, hy - y) < HANDLE_PX * unitsPerPixel();
    return model.get("draws") || model.get("handles").some(near);
  };
  // A line from where a drag began to where it is, so that it shows before it is let go.
  const band = Object.assign(document.createElement("div"), { className: "hc-band" });
  const stretchBand = (dx, dy) => {
    const { left, top } = screen.getBoundingClientRect();
    const translate = `${press.event.clientX - left}px ${press.event.clientY - top}px`;
    Object.assign(band.style, { translate, width: `${Math.hypot(dx, dy)}px`, rotate: `${Math.atan2(dy, dx)}rad` });
    screen.append(band);
  };
  const release = () => {
    canvas().style.translate = screen.style.cursor = "";
    band.remove();
    press = null;
  };

  on("pointerdown", (event) => {
    if (event.button || !model.get("frame").length) return;
    press = { event, kind: onHandle(event) ? "drag" : "pan", moved: false };
    screen.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    if (!press) return;
    const [dx, dy] = [event.clientX - press.event.clientX, event.clientY - press.event.clientY];
    press.moved ||= Math.hypot(dx, dy) > DRAG_FROM_PX;
    if (press.moved) screen.style.cursor = "grabbing";
    if (press.moved && press.kind === "drag") stretchBand(dx, dy);
    if (press.moved && press.kind === "pan" && model.get("pans")) canvas().style.translate = `${dx}px ${dy}px`;
  });
  on("pointerup", (event) => {
    if (!press) return;
    const points = [pointOf(press.event), pointOf(event)];
    model.send({ event: press.moved ? press.kind : "click", points });
    release();
  });
  on("pointercancel", release);
  // A finger on a piece drags it. Anywhere else it scrolls the page.
  on("touchstart", (event) => onHandle(event.touches[0]) && event.preventDefault(), { passive: false });
}

function watchKeys(model, screen, on) {
  on("keydown", (event) => {
    if (event.key in STEPS) model.send({ event: "step", by: STEPS[event.key] });
    else if (event.key === "Enter" || event.key === " ") model.send({ event: "enter" });
    else return;
    event.preventDefault();
  });
  on("focus", () => screen.matches(":focus-visible") && model.send({ event: "step", by: [0, 0] }));
  on("blur", () => model.send({ event: "leave" }));
}

function attach(model, el, screen, signal) {
  const on = (type, listener, options) =>
    screen.addEventListener(type, listener, { capture: true, signal, ...options });
  for (const type of KEPT_FROM_IPYCANVAS) on(type, (event) => event.stopPropagation(), { passive: true });
  watchPointer(model, screen, on);
  watchKeys(model, screen, on);

  Object.assign(screen, { tabIndex: 0, role: "application", ariaRoleDescription: "board" });
  screen.dataset.lmSuppressShortcuts = "true";
  Object.assign(el, { ariaLive: "polite" });
  el.classList.add("hc-unseen");
  const update = () => {
    screen.ariaLabel = `${model.get("label")} Arrow keys move a cursor, and Enter picks its square.`;
    screen.dataset.frame = model.get("frame");
    if (el.textContent !== model.get("spoken")) el.textContent = model.get("spoken");
  };
  for (const trait of ["label", "frame", "spoken"]) model.on(`change:${trait}`, update);
  update();

  let width = 0;
  const resized = new ResizeObserver(() => {
    screen.querySelector("canvas")?.setAttribute("tabindex", "-1");
    if (!screen.clientWidth || screen.clientWidth === width) return;
    width = screen.clientWidth;
    const tallest = Math.max(260, Math.min(640, innerHeight * (width < 600 ? 0.42 : 0.64)));
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    model.send({ event: "measure", screen: { width, tallest, density: devicePixelRatio, still } });
  });
  resized.observe(screen);
  signal.addEventListener("abort", () => resized.disconnect());
}

function render({ model, el }) {
  const removed = new AbortController();
  // This view is drawn before it is put in its box.
  (function whenPlaced() {
    const screen = el.closest(".hc-screen");
    if (screen) attach(model, el, screen, removed.signal);
    else if (!removed.signal.aborted) setTimeout(whenPlaced, 10);
  })();
  return () => removed.abort();
}

export default { render };
