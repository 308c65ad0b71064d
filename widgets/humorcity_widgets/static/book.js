// Works the hidden field inside it on nearing the screen, which asks Python for a picture.
if (!customElements.get("hc-near"))
  customElements.define("hc-near", class extends HTMLElement {
    watcher = new IntersectionObserver(
      (sightings) => sightings.at(-1).isIntersecting && this.firstChild.dispatchEvent(new Event("change", { bubbles: true })),
      { rootMargin: "300px 0px", scrollMargin: "300px 0px" },
    );
    connectedCallback() { this.watcher.observe(this); }
    disconnectedCallback() { this.watcher.disconnect(); }
  });

// ipywidgets gives a slider's handle no name for a screen reader.
const sliderHandles = document.getElementsByClassName("noUi-handle");
new MutationObserver(() => {
  for (const handle of sliderHandles) handle.ariaLabel ||= handle.closest(".widget-slider")?.querySelector("label")?.textContent || null;
}).observe(document.body, { childList: true, subtree: true });
