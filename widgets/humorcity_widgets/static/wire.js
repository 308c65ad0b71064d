// Finds the boxes of this kernel's pages, wherever they are displayed, and carries their messages.
// It has no view, because anywidget gives up on a view if a slow device takes 2 s to load its script.
function initialize({ model }) {
  const over = new AbortController();
  const pages = new Map();
  const boxes = document.getElementsByClassName(model.get("mark"));
  const placeOf = (box) => /hc-shows-(\w+)-(\S+)/.exec(box.className).slice(1);

  function open(id) {
    const transmit = (message, buffers) => model.send({ ...message, page: id }, undefined, buffers);
    return openPage(transmit, model.widget_manager, () => (close(id), mountAll()));
  }
  function close(id) {
    pages.get(id)?.close();
    for (const place of document.querySelectorAll(`.hc-shows-${id}-page [data-own="warning"]`)) place.replaceChildren();
    pages.delete(id);
  }
  function mountAll() {
    for (const box of [...boxes]) {
      const [id, name] = placeOf(box);
      if (!pages.has(id)) pages.set(id, open(id));
      if (!pages.get(id).roots.has(box)) pages.get(id).mount(box, name);
    }
  }

  model.on("msg:custom", (message, buffers) => (message.closed ? close(message.page) : pages.get(message.page)?.receive(message, buffers)));
  const watcher = new MutationObserver(mountAll);
  // A box gets its classes only after it has been put on the page.
  watcher.observe(document.body, { childList: true, subtree: true, attributeFilter: ["class"] });
  watchPresses(over.signal);
  mountAll();
  return () => {
    over.abort();
    watcher.disconnect();
    [...pages.keys()].forEach(close);
  };
}

export default { initialize };
