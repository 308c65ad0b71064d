// All that the page script does differently in JupyterLab and on a site of our own. See ui/host.py.
import { PREFIX } from "./storage.js";

const LAB_TREE = /^.*?\/tree\//;

const onOurSite = {
  canLoseMessages: true,
  canEnd: true, // the kernel belongs to this page, and a reload starts another
  setAddress: (suffix, push) => history[push ? "pushState" : "replaceState"](null, "", location.pathname + suffix),
  followLink() {},
  watchAddress(roots, changed, signal) {
    const page = location.pathname;
    addEventListener("popstate", () => location.pathname === page && changed(location.href), { signal });
  },
};

const linkKey = (path) => `${PREFIX}link:${decodeURIComponent(path.replace(LAB_TREE, ""))}`;

const inJupyterLab = {
  canLoseMessages: true,
  canEnd: false,
  setAddress() {},
  // JupyterLab would reload itself to follow a link, so it is asked to open the notebook instead.
  followLink(link, event, send) {
    event.preventDefault();
    if (link.dataset.rule) return send({ rule: link.dataset.rule });
    // That drops the query and the fragment, so they wait in storage until the notebook is showing.
    if (link.hash || link.search) sessionStorage.setItem(linkKey(link.pathname), link.href);
    link.dataset.commandlinkerCommand = "docmanager:open";
    link.dataset.commandlinkerArgs = JSON.stringify({ path: decodeURIComponent(link.pathname.replace(LAB_TREE, "")) });
  },
  watchAddress(roots, changed, signal) {
    const poll = setInterval(() => {
      if (![...roots.keys()].some((root) => root.offsetParent)) return;
      const address = sessionStorage.getItem(linkKey(location.pathname));
      sessionStorage.removeItem(linkKey(location.pathname));
      if (address) changed(address);
    }, 250);
    signal.addEventListener("abort", () => clearInterval(poll));
  },
};

export const host = "voila" in document.body.dataset ? { ...onOurSite, ...window.humorcityHost } : inJupyterLab;
