// Every page's one script: it brings the page to life, and each page that is gone to from there.
import { showPicture } from "./embed.js";
import { watchNavigation } from "./navigation.js";
import { asPng } from "./png.js";
import { startPython } from "./python.js";
import { status } from "./status.js";
import { takeOver, watchStaticHtml } from "./takeover.js";

const root = new URL("..", document.currentScript.src).href;
const parts = JSON.parse(document.currentScript.dataset.parts);
for (const part of Object.values(parts)) part.url = root + part.url;
const isEmbedded = document.body.classList.contains("site-embed");
let [python, isChanging] = [null, false];

// What the widgets' script does differently here. See humorcity_widgets/static/host.js.
window.humorcityHost = {
  canLoseMessages: false,
  canEnd: false,
  asPng,
  // A page that has been left may still have something to say.
  setAddress: (suffix, push) => isChanging || history[push ? "pushState" : "replaceState"](null, "", location.pathname + suffix),
};

function obstacle() {
  if (location.protocol === "file:") return "file";
  return window.Worker && window.WebAssembly?.Tag && window.structuredClone ? null : "unable";
}

// At every page, since a browser forgets a service worker whose first download was cut off.
function keepForOffline() {
  if (isEmbedded) return;
  // Refused without HTTPS, and in some private windows. The site then works while it is online.
  const registering = navigator.serviceWorker?.register(`${root}service-worker.js`).catch(() => {});
  registering?.then((registration) => registration?.active?.postMessage("refill"));
}

// Whether the address or Our table gives another edition than the site's. See ui/edition_links.py and storage/our_table.py.
function hasOtherEdition({ settings = "", prefix }) {
  const query = new URLSearchParams(location.search);
  if (["edition", ...settings.split(" ")].some((key) => query.has(key))) return true;
  try {
    return Object.keys(JSON.parse(localStorage.getItem(`${prefix}our-table`))).some((key) => key !== "format" && key !== "aside");
  } catch {
    return false; // there is none, or it is damaged, or storage is switched off
  }
}

// The static HTML is of the plain address. It can show a rule that is asked for, but no other position or edition.
function adaptStaticHtml(main) {
  const rule = document.getElementById(`rule-${new URLSearchParams(location.search).get("rule")}`);
  if (rule) main.querySelector('.site-static [role="search"]')?.after(rule.cloneNode(true));
  if (isEmbedded || !(/[?&]case=|[#&][se]\d+=/.test(location.href) || hasOtherEdition(main.dataset))) return;
  main.classList.add("site-elsewhere");
  for (const cell of main.querySelectorAll(".site-static")) cell.inert = true;
}

function arrive() {
  const main = document.querySelector("main");
  const { page } = main.dataset;
  adaptStaticHtml(main);
  isChanging = true;
  if (!page) return python?.leave(), status.done(), keepForOffline();
  if (obstacle()) return status.failed(obstacle()), keepForOffline();
  if (!python) status.progress(0, 1);
  python ??= startPython(parts, { progress: (...bytes) => status.progress(...bytes), failed: (...why) => status.failed(...why) });
  python.show(page, root, (outputs, manager) => {
    isChanging = false;
    return takeOver(main, outputs, manager, () => {
      main.querySelector(".site-rules")?.remove();
      status.done();
      python.opened();
      keepForOffline();
    });
  });
}

// Their addresses are relative, and would be misread once the page's own has changed.
for (const link of document.querySelectorAll("link[href]")) if (link.rel !== "stylesheet") link.href = link.href;
watchStaticHtml();
if (isEmbedded) showPicture(arrive);
else watchNavigation(root, arrive), arrive();
