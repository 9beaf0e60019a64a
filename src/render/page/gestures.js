// What a mouse or some fingers mean on the board: a tap, carrying a piece, panning or pinching.

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./types.js" */
/**
 * @typedef {object} Hands
 * @property {(target: Element) => void} tap
 * @property {(target: Element) => boolean} lift Whether a drag from there carries pieces, rather than the map.
 * @property {(at: Point) => void} carry
 * @property {(at: Point | null) => void} drop `null` if the drag was broken off.
 */

/** A press that strays by fewer pixels is a tap. */
export const STEADY = 8;

const apart = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @type {(a: Point, b: Point) => Point} */
const between = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
/** @type {(event: MouseEvent) => Point} */
const place = (event) => [event.clientX, event.clientY];

/**
 * @param {SVGElement} surface
 * @param {Camera} camera
 * @param {Hands} hands
 */
export function listen(surface, camera, hands) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {"press" | "carry" | "pan"} */
  let doing = "press";
  /** @type {Element} */
  let pressed = surface;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    if (pointers.size > 0 && doing === "carry") hands.drop(null);
    doing = pointers.size === 0 ? "press" : "pan";
    pressed = /** @type {Element} */ (event.target);
    pointers.set(event.pointerId, place(event));
  });
  surface.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), place(event)];
    if (!from || (doing === "press" && apart(from, to) < STEADY)) return;
    if (doing === "press") {
      doing = hands.lift(pressed) ? "carry" : "pan";
      surface.setPointerCapture(event.pointerId);
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (doing === "carry") hands.carry(to);
    else if (other)
      camera.drag(between(from, other), between(to, other), apart(to, other) / (apart(from, other) || 1));
    else camera.drag(from, to);
    pointers.set(event.pointerId, to);
  });
  const release = (/** @type {PointerEvent} */ event) => {
    if (pointers.delete(event.pointerId) && doing === "carry")
      hands.drop(event.type === "pointerup" ? place(event) : null);
    // The click that ends a drag comes at once; any later one is a screen reader's.
    if (pointers.size === 0) setTimeout(() => pointers.size === 0 && (doing = "press"));
  };
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);
  surface.addEventListener("pointerleave", release);
  surface.addEventListener(
    "click",
    (event) => doing === "press" && hands.tap(/** @type {Element} */ (event.target)),
  );
  // The keyboard keeps its place.
  surface.addEventListener("mousedown", (event) => event.preventDefault());
  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A trackpad's pinch comes as small turns of the wheel, with Ctrl.
      const turn = Math.max(-120, Math.min(120, event.deltaY * (event.ctrlKey ? 5 : 1)));
      camera.drag(place(event), place(event), Math.exp(-turn / 500));
    },
    { passive: false },
  );
}
