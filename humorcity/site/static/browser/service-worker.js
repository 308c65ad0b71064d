// Keeps one whole export for use offline. offline.py puts EXPORT, its version and files, before this.
const { scope } = registration;
const FAMILY = `humorcity ${scope} `; // several sites may share an origin
const CACHE = FAMILY + EXPORT.version;
const NOT_FOUND = `${scope}404.html`;
const AT_ONCE = 4;
let refilling = null;

// The cache is opened, since WebKit under WebDriver empties one that nothing holds open.
const kept = async (url) => (await caches.open(CACHE)).match(url, { ignoreVary: true });

// A page has no digest, since some hosts add to pages. It names its version instead.
async function fetchOurs(url, integrity) {
  if (url.startsWith(`${scope}parts/`)) return (await caches.match(url)) ?? fetch(url, { integrity });
  if (integrity) return fetch(url, { integrity, cache: "no-cache" });
  const response = await fetch(url, { cache: "no-cache" });
  const page = await response.text();
  if (!response.ok && url !== NOT_FOUND) throw new Error(`${url} is missing.`);
  if (!page.includes(EXPORT.version)) throw new Error(`${url} is of another export.`);
  // Made anew, as a browser won't open a kept response that came by way of a redirect.
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// If this is cut off, the next try carries on from here.
async function keepWhatIsMissing() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = Object.keys(EXPORT.files).filter((name) => !held.has(scope + name));
  async function keepSome() {
    for (let name; (name = wanted.pop()); ) await cache.put(scope + name, await fetchOurs(scope + name, EXPORT.files[name]));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, keepSome));
}

// The cache belongs to the origin, and another site's worker there may delete it. If the host no longer
// has this export, its newer one is fetched instead. With no signal, the next page tries again.
async function refill() {
  await keepWhatIsMissing().catch(() => registration.update().catch(() => {}));
  refilling = null;
}

// A tab that is still on an earlier export may yet need its parts.
async function dropEarlier() {
  if ((await clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

// A page answers to every name that hosts give it: rules.html and rules; learn/index.html, learn/ and learn.
async function answer(request) {
  const { origin, pathname, search } = new URL(request.url);
  const url = origin + pathname;
  for (const ending of ["", "index.html", ".html"]) {
    const response = await kept(url + ending);
    if (response) return response;
  }
  if (await kept(`${url}/index.html`)) return Response.redirect(`${url}/${search}`);
  if (url.startsWith(`${scope}parts/`)) return (await caches.match(url, { ignoreVary: true })) ?? fetch(request);
  if (request.mode !== "navigate") return fetch(request);
  return fetch(request).catch(async () => (await kept(NOT_FOUND)) ?? Response.error());
}

// Until all of a new export is here, the one before stays in use.
addEventListener("install", (event) => event.waitUntil(keepWhatIsMissing().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.data === "refill" && event.waitUntil((refilling ??= refill())));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(answer(request));
  if (request.mode === "navigate") event.waitUntil(dropEarlier());
});
