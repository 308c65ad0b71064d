// Goes from page to page within one document, so that Python needn't start again.
const SWAPPED = [".site-header", "main#content", ".site-source"];
const versionOf = (page) => page.querySelector('meta[name="humorcity-version"]')?.content;

function isOurs(link, root) {
  const isJump = link.hash && link.pathname === location.pathname && link.search === location.search;
  return link.href.startsWith(root) && link.pathname.endsWith(".html") && !isJump && !link.target && !link.hasAttribute("download");
}

async function fetchPage(address) {
  try {
    const response = await fetch(address);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return versionOf(page) === versionOf(document) && page.querySelector(SWAPPED[0]) ? page : null;
  } catch {
    return null;
  }
}

// `arrived` is called with each new page in place.
export function watchNavigation(root, arrived) {
  const scrolls = new Map();
  let [shown, latest] = [location.pathname, null];

  async function go(address, isNew) {
    const attempt = (latest = {});
    scrolls.set(shown, scrollY);
    const page = await fetchPage(address);
    if (attempt !== latest) return;
    // It is from a newer export, or missing. The browser knows what to do with either.
    if (!page) return isNew ? location.assign(address) : location.reload();
    if (isNew) history[address === location.href ? "replaceState" : "pushState"](null, "", address);
    shown = location.pathname;
    document.title = page.title;
    for (const selector of SWAPPED) document.querySelector(selector).replaceWith(page.querySelector(selector));
    const heading = document.querySelector("main h1") ?? document.querySelector("main");
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    const anchor = isNew && location.hash && document.getElementById(location.hash.slice(1));
    if (anchor) anchor.scrollIntoView();
    else scrollTo(0, isNew ? 0 : (scrolls.get(shown) ?? 0));
    arrived();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const isPlain = !(event.defaultPrevented || event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!isPlain || !(link instanceof HTMLAnchorElement) || !isOurs(link, root)) return;
    event.preventDefault();
    go(link.href, true);
  });
  // A step within one page is that page's own business.
  addEventListener("popstate", () => (location.pathname === shown ? (latest = null) : go(location.href, false)));
}
