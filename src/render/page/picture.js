// The whole board as it is shown now, saved as a picture with a caption.
import { byId, make, set, shape, within } from "./dom.js";

const [CAPTION_HEIGHT, PIXELS_WIDE] = [64, 1800];

/**
 * @param {number[]} sheet The board's left, top, width and height.
 * @param {[string, string]} caption
 * @param {string} name
 */
export async function savePicture([x, y, width, height], caption, name) {
  const layers = within(byId("map"), ":scope > svg").map((layer) => {
    const copy = /** @type {SVGElement} */ (layer.cloneNode(true));
    for (const unseen of within(copy, ".outlines, .borders, .tags, .ghost")) unseen.remove();
    for (const label of within(copy, ".name")) label.removeAttribute("style");
    return set(copy, { width, height, viewBox: `${x} ${y} ${width} ${height}`, style: false });
  });
  const line = (/** @type {string} */ words, /** @type {number} */ at) =>
    shape("text", { x: 14, y: height + 26 + 25 * at, "font-weight": at === 0 && "bold" }, words);
  const [tall, scale] = [height + CAPTION_HEIGHT, PIXELS_WIDE / width];
  const size = { width: PIXELS_WIDE, height: Math.round(tall * scale) };
  const picture = shape(
    "svg",
    { ...size, viewBox: `0 0 ${width} ${tall}`, "font-family": "sans-serif", "font-size": 19 },
    shape("rect", { width, height: tall, fill: "#f6f0e0" }),
    layers,
    caption.map(line),
  );
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
  await image.decode();
  const canvas = make("canvas", size);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  canvas.toBlob((blob) => {
    const href = URL.createObjectURL(/** @type {Blob} */ (blob));
    make("a", { href, download: `${name}.png` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
