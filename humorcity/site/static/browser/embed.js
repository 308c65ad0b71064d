// An embedded example is a picture until it is clicked, so that it costs its host page nothing.
const MOST_BYTES = 2e6;

// The other end is embedding.py. As the source of an <img>, an SVG can run no script.
async function pictureInTheLink() {
  const packed = new URLSearchParams(location.hash.slice(1)).get("picture");
  const bytes = Uint8Array.from(atob(packed.replace(/-/g, "+").replace(/_/g, "/")), (letter) => letter.charCodeAt());
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let chunk, size = 0; (chunk = (await reader.read()).value); chunks.push(chunk))
    if ((size += chunk.length) > MOST_BYTES) throw new RangeError("The picture is too large.");
  return URL.createObjectURL(new Blob(chunks, { type: "image/svg+xml" }));
}

export async function showPicture(start) {
  const [poster, picture] = [".site-poster", ".site-poster img"].map((selector) => document.querySelector(selector));
  poster.onclick = () => ((poster.onclick = null), poster.setAttribute("aria-busy", "true"), start());
  addEventListener("hashchange", () => location.reload());
  const ofTheCase = new Map(Object.entries(JSON.parse(poster.dataset.cases))).get(new URLSearchParams(location.search).get("case"));
  picture.src = await pictureInTheLink().catch(() => ofTheCase ?? poster.dataset.stock);
}
