// The menu's and the prose's links keep an edition that the address has, as the widgets' links do.
// The address can change under a page, so a link is brought up to date just before it is used.
((isPartOfAnEdition) => {
  const editionIn = ({ search, hash }) => ({
    pairs: [...new URLSearchParams(search)].filter((pair) => isPartOfAnEdition.test(pair.join("="))),
    packed: hash.slice(1).split("&").filter((part) => part.startsWith("e1=")),
  });
  const isEmpty = ({ pairs, packed }) => !pairs.length && !packed.length;

  function carry({ target }) {
    const link = target.closest?.(":is(.site-header, .site-prose) a[href]:not([href^='#'])");
    if (link?.origin !== location.origin) return;
    const address = new URL((link.dataset.written ??= link.href));
    const ours = editionIn(location);
    // A link to a position, or to other rules, has its own.
    if (!isEmpty(ours) && isEmpty(editionIn(address)) && !/[#&]s\d+=/.test(address.hash)) {
      address.search = new URLSearchParams([...ours.pairs, ...address.searchParams]);
      address.hash = [...ours.packed, address.hash.slice(1)].filter(Boolean).join("&");
    }
    link.href = address;
  }
  for (const type of ["pointerover", "pointerdown", "focusin", "click"]) addEventListener(type, carry, true);
})(new RegExp({{ name.edition_query | tojson }}));
