// Watches a page until its board appears, and says why if it doesn't. The reasons are in
// not-connected.html.
(() => {
  const CALL_EVERY_MS = 4000;
  const SLOW_AFTER_MS = 20_000;
  const notice = document.getElementById("not-connected");
  const NativeSocket = WebSocket;
  let slowness, socketTried, failed;

  function show(reason) {
    for (const text of notice.querySelectorAll("[data-reason]")) text.hidden = text.dataset.reason !== reason;
    notice.hidden = false;
  }
  function expectProgress(otherwise) {
    if (failed) return;
    clearTimeout(slowness);
    notice.hidden = true;
    slowness = setTimeout(show, SLOW_AFTER_MS, otherwise);
  }
  function fail(reason) {
    if (failed) return;
    failed = true;
    clearTimeout(slowness);
    show(reason);
  }

  expectProgress("slow-server");
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  addEventListener("error", ({ target }) => target.id === "voila-script" && fail("no-scripts"), options);
  addEventListener("DOMContentLoaded", () => document.getElementById("voila-script") || fail("ended"), options);

  // Voilà reports nothing of its socket, and retries in silence.
  window.WebSocket = class extends NativeSocket {
    constructor(...details) {
      super(...details);
      if (!socketTried) expectProgress("no-socket");
      socketTried = true;
      let opened = false;
      const onOpen = () => {
        opened = true;
        failed = false;
        expectProgress("no-board");
      };
      this.addEventListener("open", onOpen, options);
      this.addEventListener("close", () => fail(opened ? "ended" : "no-socket"), options);
    }
  };

  // The server keeps the slot of a page that is still fetching its scripts while it hears from it.
  const calling = setInterval(async () => {
    if (socketTried || failed || !document.getElementById("voila-script")) return;
    const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
    const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`, { cache: "no-store" }).catch(() => null);
    if (answer?.status === 404) fail("ended");
  }, CALL_EVERY_MS);

  let arrived = false;
  const watcher = new MutationObserver(() => {
    if (!arrived && document.getElementById("voila-script")) {
      arrived = true;
      expectProgress("slow-scripts");
    }
    if (!document.querySelector("[data-actions], .site-failed")) return;
    watcher.disconnect();
    over.abort();
    clearTimeout(slowness);
    clearInterval(calling);
    notice.remove();
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-actions"] });
})();
