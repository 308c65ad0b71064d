// Makes a host's HTML safe to show. The page's policy already stops scripts and fetches, but no
// policy stops a <meta> that refreshes, a <link> that looks up a name, or a link to another site.
import { DOMPurify } from "./purify.js";

const SITE = new URL(".", location.href).href;
const LINKING = ["href", "xlink:href"];

function isOurs(address) {
  try {
    return new URL(address, SITE).href.startsWith(SITE);
  } catch {
    return false;
  }
}

DOMPurify.setConfig({ USE_PROFILES: { html: true, svg: true }, FORBID_TAGS: ["style", "area"], FORBID_ATTR: ["action", "download"] });
DOMPurify.addHook("afterSanitizeAttributes", (element) => {
  if (element.localName !== "a") return;
  for (const name of LINKING) if (!isOurs(element.getAttribute(name) ?? "")) element.removeAttribute(name);
  element.setAttribute("target", "_blank"); // or the guest would leave the game
});

export const sanitised = (html) => DOMPurify.sanitize(html);
