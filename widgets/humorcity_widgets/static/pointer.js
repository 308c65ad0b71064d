// Puts the canvas on a stage, and reports its size and what the mouse, a finger or the keyboard does on it.
import { finishTyping } from "./controls.js";
import { isSecondPress } from "./presses.js";

// ipycanvas would swallow scrolling and Tab, and send every mouse move to the kernel.
const KEPT_FROM_IPYCANVAS =
  "wheel mousemove mousedown mouseup mouseout touchstart touchmove touchend touchcancel keydown".split(" ");
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DRAG_FROM_PX = 8;
const HANDLE_PX = 24;

function watchPointer(screen, canvas, on, send) {
  let press = null;
  const frame = () => screen.dataset.frame.split(",").map(Number);
  const unitsPerPixel = () => frame()[2] / screen.getBoundingClientRect().width;
  const pointOf = ({ clientX, clientY }) => {
    const [{ left, top }, [x, y]] = [screen.getBoundingClientRect(), frame()];
    return [x + (clientX - left) * unitsPerPixel(), y + (clientY - top) * unitsPerPixel()];
  };
  const onHandle = (event) => {
    if (!screen.dataset.frame) return false;
    const [x, y] = pointOf(event);
    const near = ([hx, hy]) => Math.hypot(hx - x, hy - y) < HANDLE_PX * unitsPerPixel();
    return "draws" in screen.dataset || JSON.parse(screen.dataset.handles).some(near);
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
    canvas.style.translate = screen.style.cursor = "";
    band.remove();
    press = null;
  };

  on("pointerdown", (event) => {
    if (event.button || !screen.dataset.frame) return;
    press = { event, kind: onHandle(event) ? "drag" : "pan", moved: false, question: screen.dataset.question };
    screen.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    if (!press) return;
    const [dx, dy] = [event.clientX - press.event.clientX, event.clientY - press.event.clientY];
    press.moved ||= Math.hypot(dx, dy) > DRAG_FROM_PX;
    if (press.moved) screen.style.cursor = "grabbing";
    if (press.moved && press.kind === "drag") stretchBand(dx, dy);
    if (press.moved && press.kind === "pan" && "pans" in screen.dataset) canvas.style.translate = `${dx}px ${dy}px`;
  });
  on("pointerup", (event) => {
    if (!press) return;
    const { kind, moved, question } = press;
    finishTyping(); // or it would go to the form of whatever this picks
    if (moved) send({ [kind]: [pointOf(press.event), pointOf(event)] });
    else if (!isSecondPress(event, screen)) send({ click: pointOf(press.event), question });
    release();
  });
  on("pointercancel", release);
  // A finger on a piece drags it. Anywhere else it scrolls the page.
  on("touchstart", (event) => onHandle(event.touches[0]) && event.preventDefault(), { passive: false });
}

function watchKeys(screen, on, send) {
  on("keydown", (event) => {
    if (event.key in STEPS) send({ step: STEPS[event.key] });
    else if (event.key === "Enter" || event.key === " ") send({ click: null, question: screen.dataset.question });
    else return;
    event.preventDefault();
  });
  on("focus", () => screen.matches(":focus-visible") && send({ step: [0, 0] }));
  on("blur", () => send({ leave: true }));
}

// Nothing is painted until the size is reported, since what is drawn before a view exists is lost.
export async function mountStage(screen, manager, sendToPage, signal) {
  const send = (event) => sendToPage({ stage: screen.dataset.stage, ...event });
  const on = (type, listener, options) => screen.addEventListener(type, listener, { capture: true, signal, ...options });
  const view = await manager.create_view(await manager.get_model(screen.dataset.own));
  if (signal.aborted) return view.remove();
  view.el.tabIndex = -1;
  screen.replaceChildren(view.el);
  for (const type of KEPT_FROM_IPYCANVAS) on(type, (event) => event.stopPropagation(), { passive: true });
  watchPointer(screen, view.el, on, send);
  watchKeys(screen, on, send);

  let told = "";
  const resized = new ResizeObserver(() => {
    // Where the stylesheet gives the board its height, the picture fills that. Elsewhere the picture sets it.
    const fills = Boolean(getComputedStyle(screen).getPropertyValue("--fills"));
    const { clientWidth: width, clientHeight: height } = screen;
    const tallest = fills ? height : Math.max(260, Math.min(640, innerHeight * (width < 600 ? 0.42 : 0.64)));
    const size = `${width} ${tallest} ${fills}`;
    if (!width || !tallest || size === told) return;
    told = size;
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    send({ measure: { width, tallest, fills, density: devicePixelRatio, reduced_motion: reducedMotion } });
  });
  resized.observe(screen);
  signal.addEventListener("abort", () => (resized.disconnect(), view.remove()));
}
