// Finds the boxes of this kernel's pages, wherever they are displayed, and carries their messages.
// If a slow device takes 2 s to load this, anywidget never shows its view or passes on its messages.
// So it has no view, and listens to the comm itself.
import "./book.js";
import { watchLinks } from "./controls.js";
import { openPage } from "./page.js";
import { watchPresses } from "./presses.js";
import { followKeyboard } from "./screen.js";
import { usePrefix } from "./storage.js";

export async function connect(model) {
  usePrefix(model.get("prefix"));
  const { comm } = await model.widget_manager.get_model(model.get("mark").replace("hc-of-", ""));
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

  comm.on_msg(({ content: { data }, buffers }) => {
    if (data.method !== "custom") return;
    if (data.content.closed) close(data.content.page);
    else pages.get(data.content.page)?.receive(data.content, buffers);
  });
  const watcher = new MutationObserver(mountAll);
  // A box gets its classes only after it has been put on the page.
  watcher.observe(document.body, { childList: true, subtree: true, attributeFilter: ["class"] });
  watchPresses(over.signal);
  watchLinks(over.signal);
  followKeyboard(over.signal);
  mountAll();
  return () => {
    over.abort();
    watcher.disconnect();
    [...pages.keys()].forEach(close);
  };
}
