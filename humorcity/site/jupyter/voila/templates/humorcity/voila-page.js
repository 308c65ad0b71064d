// What every page needs of Voilà, and Voilà of it.

const baseUrl = document.body.dataset.baseUrl.replace(/voila\/$/, "");

// Without this cookie the request that ends the kernel as the visitor leaves is refused.
if (!/(^|; )_xsrf=/.test(document.cookie)) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  document.cookie = `_xsrf=${token}; path=${baseUrl}; SameSite=Lax`;
}

const HARMLESS = [
  "Cannot send", // widgets go on talking to a kernel that has gone, as the page closes
  "[anywidget] Failed to initialize model.", // on a slow device; our pages start all the same
];
for (const type of ["error", "unhandledrejection"])
  addEventListener(type, (event) => HARMLESS.includes((event.error ?? event.reason)?.message) && event.preventDefault());

// A page brought back by the Back button has lost its kernel.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Voilà writes a call to this into a slow page, so that proxies don't give up on it.
window.voila_heartbeat = () => {};
