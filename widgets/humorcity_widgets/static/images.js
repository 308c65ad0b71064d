// A photo is shrunk here, as it may be too big to send, and the static site has no Pillow.
// Drawing it on a canvas turns it upright and leaves its metadata behind. See files/images.py.

// Its size is known before it is decoded.
async function pixelsIn(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject })).finally(() => URL.revokeObjectURL(image.src));
  return image.naturalWidth * image.naturalHeight;
}

function asJpeg(bitmap, side) {
  const scale = side / Math.max(bitmap.width, bitmap.height);
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.max(1, Math.round(length * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.8));
}

// Gives the name of a fault, or "" and a JPEG.
export async function shrink(file, { bytes, pixels, keptBytes, keptSide }) {
  const fault = (name) => [name, new ArrayBuffer(1)];
  if (file.size > bytes) return fault("bytes");
  let bitmap;
  try {
    if ((await pixelsIn(file)) > pixels) return fault("pixels");
    bitmap = await createImageBitmap(file);
    for (let side = Math.min(keptSide, Math.max(bitmap.width, bitmap.height)); ; side *= 0.8) {
      const jpeg = await asJpeg(bitmap, side);
      if (jpeg.size <= keptBytes) return ["", await jpeg.arrayBuffer()];
    }
  } catch {
    return fault("unreadable");
  } finally {
    bitmap?.close();
  }
}
