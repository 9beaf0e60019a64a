// One position turning into the next: pieces march, appear and fade.
import { within } from "./dom.js";

/** @import { Move } from "./types.js" */

const MARCH_MS = 520;

const look = (/** @type {SVGElement} */ piece) => `${piece.dataset.seat} ${piece.innerHTML}`;

/**
 * Those of `pieces` that have no twin among `others`.
 * @param {SVGElement[]} pieces
 * @param {SVGElement[]} others
 */
function unmatched(pieces, others) {
  const looks = others.map(look);
  return pieces.filter((piece) => {
    const twin = looks.indexOf(look(piece));
    if (twin >= 0) looks.splice(twin, 1);
    return twin < 0;
  });
}

/**
 * Animates an area that has just been redrawn.
 * @param {SVGElement} holder
 * @param {SVGElement[]} before The pieces that it held.
 * @param {number} area
 * @param {Move[]} moves
 */
export function animate(holder, before, area, moves) {
  const after = within(holder, "[data-piece]");
  const arrived = unmatched(after, before);
  const of = (/** @type {SVGElement} */ piece) =>
    moves.filter(({ seat }) => seat === Number(piece.dataset.seat));
  for (const piece of arrived) {
    const course = of(piece).find(({ to }) => to === area)?.course;
    const end = course?.at(-1);
    if (course && end) {
      const stops = course.map(([x, y]) => ({ translate: `${x - end[0]}px ${y - end[1]}px` }));
      piece.animate(stops, { duration: MARCH_MS, easing: "ease-in-out" });
    } else {
      piece.firstElementChild?.animate({ scale: [0.3, 1.15, 1] }, 300);
    }
  }
  for (const piece of unmatched(before, after)) {
    const replaced = arrived.some((other) => other.dataset.seat === piece.dataset.seat);
    if (replaced || of(piece).some(({ from }) => from === area)) continue;
    const ghost = /** @type {SVGElement} */ (piece.cloneNode(true));
    for (const name of ghost.getAttributeNames()) if (name !== "transform") ghost.removeAttribute(name);
    ghost.classList.add("ghost");
    holder.append(ghost);
    ghost.animate({ opacity: [1, 0] }, MARCH_MS).onfinish = () => ghost.remove();
  }
}
