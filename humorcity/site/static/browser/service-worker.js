// Keeps one whole export for use offline. offline.py puts EXPORT, its version and files, before this.
const { scope } = registration;
const FAMILY = `humorcity ${scope} `; // several sites may share an origin
const CACHE = FAMILY + EXPORT.version;
const AT_ONCE = 4;

// A page has no digest, since some hosts add to pages. It names its version instead.
async function fetchOurs(url, integrity) {
  if (url.startsWith(`${scope}parts/`)) return (await caches.match(url)) ?? fetch(url, { integrity });
  if (integrity) return fetch(url, { integrity, cache: "no-cache" });
  const page = await (await fetch(url, { cache: "no-cache" })).text();
  if (!page.includes(EXPORT.version)) throw new Error(`${url} is of another export.`);
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// If this is cut off, the export before stays in use, and the next visit carries on from here.
async function keepAll() {
  const [cache, wanted] = [await caches.open(CACHE), Object.entries(EXPORT.files)];
  async function keepSome() {
    for (let next; (next = wanted.pop()); ) {
      const url = scope + next[0];
      if (!(await cache.match(url))) await cache.put(url, await fetchOurs(url, next[1]));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, keepSome));
  await skipWaiting();
}

// A tab that is still on an earlier export may yet need its parts.
async function dropEarlier() {
  if ((await clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

async function answer(request) {
  const [url, cache] = [request.url.split(/[?#]/)[0], await caches.open(CACHE)];
  for (const ending of ["", "index.html", ".html"]) {
    const kept = await cache.match(url + ending, { ignoreVary: true });
    if (kept) return kept;
  }
  return (url.startsWith(`${scope}parts/`) && (await caches.match(url, { ignoreVary: true }))) || fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(answer(request));
  if (request.mode === "navigate") event.waitUntil(dropEarlier());
});
