// Goes from page to page within one document, so that Python needn't start again.
const SWAPPED = [".site-header", "main#content", ".site-source"];
const versionOf = (page) => page.querySelector('meta[name="humorcity-version"]')?.content;

// Netlify takes .html off our links, so a page's name may have no ending, or be that of its folder.
const namesAPage = (path) => /(\.html|\/[^./]*)$/.test(path);

function isOurs(link, root) {
  const isJump = link.hash && link.pathname === location.pathname && link.search === location.search;
  return link.href.startsWith(root) && namesAPage(link.pathname) && !isJump && !link.target && !link.hasAttribute("download");
}

// A host may redirect to its own name for the page. That is what a reload will show, and what links start from.
async function fetchPage(asked) {
  try {
    const response = await fetch(asked);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const address = response.redirected ? response.url + new URL(asked).hash : asked;
    return versionOf(page) === versionOf(document) && SWAPPED.every((part) => page.querySelector(part)) ? { page, address } : {};
  } catch {
    return {};
  }
}

// `arrived` is called with each new page in place.
export function watchNavigation(root, arrived) {
  const scrolls = new Map();
  let [shown, latest] = [location.pathname, null];

  async function go(asked, isNew) {
    const attempt = (latest = {});
    scrolls.set(shown, scrollY);
    const { page, address } = await fetchPage(asked);
    if (attempt !== latest) return;
    // It is from a newer export, or missing. The browser knows what to do with either.
    if (!page) return isNew ? location.assign(asked) : location.reload();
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
