// The page's end of the worker, which lasts as long as the tab does.

// `parts` has each one's address and size. `progress` and `failed` are for the status line.
export function startPython(parts, { progress, failed }) {
  const worker = new Worker(parts.worker.url, { type: "module" });
  const post = (message) => worker.postMessage(message);
  const waiting = new Map();
  let tickets = 0;
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: parts.controls.url });
  const styled = new Promise((onload, onerror) => document.head.prepend(Object.assign(styles, { onload, onerror })));
  const loading = Promise.all([import(parts.widgets.url), styled]).then(([{ Manager }]) => new Manager(post));
  loading.catch(() => failed("cutOff"));

  const handlers = {
    comm: (manager, { text, buffers }) => manager.receive(text, buffers),
    idle: (manager, { ticket }) => manager.idle(ticket),
    async shown(manager, { ticket, cells }) {
      const display = waiting.get(ticket);
      waiting.delete(ticket);
      if (ticket === tickets) await display(cells, manager);
    },
  };
  let queue = loading.catch(() => new Promise(() => {}));
  worker.onerror = ({ message }) => failed(message ? "broken" : "cutOff", message);
  worker.onmessage = ({ data }) => {
    if (data.type === "progress") return progress(data.done, data.total);
    if (data.type === "failed") return failed(data.cause, data.detail);
    queue = queue.then(async () => handlers[data.type](await loading, data)).catch(console.error);
  };
  post(parts);

  return {
    // `display` is given the outputs of each cell, unless another page has been asked for by then.
    show(page, root, display) {
      waiting.set(++tickets, display);
      post({ type: "show", page, address: location.href, root, ticket: tickets });
    },
    leave: () => post({ type: "leave", ticket: ++tickets }),
    fetchTheRest: () => post({ type: "rest" }),
  };
}
