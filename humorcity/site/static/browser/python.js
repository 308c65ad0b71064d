// The page's end of the worker, which lasts as long as the tab does.
import { isIos } from "./ios.js";

// A page is at risk while it opens what the browser has kept, and once Python has died on it. If it is
// still marked at the next visit in this tab, it opens nothing by itself, so that nobody is locked out.
const AT_RISK = "humorcity-page-at-risk";
function markAtRisk(page) {
  try {
    sessionStorage.setItem(AT_RISK, page);
  } catch {
    // Storage is switched off, so there is nothing to open.
  }
}
function pageAtRisk() {
  try {
    return sessionStorage.getItem(AT_RISK);
  } catch {
    return null;
  }
}

// A browser doesn't say why it has refused a module. Some servers send every script as text/plain.
async function whyRefused(script) {
  const type = await fetch(script).then(({ ok, headers }) => ok && (headers.get("Content-Type") ?? "no type"), () => false);
  return type && !/(java|ecma)script/i.test(type) ? ["mistyped", `It sends ${type}.`] : ["cutOff"];
}

// `parts` has each one's address and size. `progress` and `failed` are for the status line.
export function startPython(parts, { progress, failed }) {
  const worker = new Worker(parts.worker.url, { type: "module" });
  const post = (message) => worker.postMessage(message);
  const waiting = new Map();
  let [tickets, showing, hasDied, atRisk] = [0, "", false, pageAtRisk()];
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: parts.controls.url });
  const styled = new Promise((onload, onerror) => document.head.prepend(Object.assign(styles, { onload, onerror })));
  const loading = Promise.all([import(parts.widgets.url), styled]).then(([{ Manager }]) => new Manager(post));
  const refused = async () => failed(...(await whyRefused(parts.worker.url)));
  loading.catch(refused);

  const handlers = {
    comm: (manager, { text, buffers }) => manager.receive(text, buffers),
    idle: (manager, { ticket }) => manager.idle(ticket),
    async shown(manager, { ticket, cells }) {
      const display = waiting.get(ticket);
      waiting.delete(ticket);
      if (ticket !== tickets) return;
      markAtRisk(showing);
      await display(cells, manager);
    },
  };
  let queue = loading.catch(() => new Promise(() => {}));
  worker.onerror = ({ message }) => (message ? failed("broken", message) : refused());
  worker.onmessage = ({ data }) => {
    if (data.type === "progress") return progress(data.done, data.total);
    if (data.cause === "died") (hasDied = true), markAtRisk(showing);
    if (data.type === "failed") return failed(data.cause, data.detail);
    queue = queue.then(async () => handlers[data.type](await loading, data)).catch(console.error);
  };
  post({ parts, isIos: isIos() });

  return {
    // `display` is given the outputs of each cell, unless another page has been asked for by then.
    show(page, root, display) {
      waiting.set(++tickets, display);
      if (hasDied) return;
      showing = page;
      post({ type: "show", page, address: location.href, root, crashed: page === atRisk, ticket: tickets });
      atRisk = null;
    },
    // Call this once the page is live.
    opened() {
      if (!hasDied) markAtRisk("");
      post({ type: "rest" });
    },
    leave() {
      if (!hasDied) markAtRisk("");
      post({ type: "leave", ticket: ++tickets });
    },
  };
}
