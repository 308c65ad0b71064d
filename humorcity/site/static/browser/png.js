// There is no Pillow here, so the browser turns a board's SVG into a PNG.
const LONGEST_SIDE = 2000;

export async function asPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode();
  const [, , width, height] = /viewBox="(.*?)"/.exec(svg)[1].split(" ");
  const scale = LONGEST_SIDE / Math.max(width, height);
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
