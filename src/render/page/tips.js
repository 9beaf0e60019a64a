// Explanations, shown on hovering, on a long press, or when the keyboard comes to something.
import { capital, fill, list, make } from "./dom.js";
import { STEADY } from "./gestures.js";

/** @import { Board } from "./board.js" */
/** @import { Child } from "./dom.js" */
/** @import { Rulebook } from "./rulebook.js" */
/** @typedef {(target: Element) => Child[]} Explainer */

const WAIT_MS = 500;
const GAP = 8;

/** @type {WeakMap<Element, Explainer>} */
const explainers = new WeakMap();
const tip = document.body.appendChild(
  make("div", { id: "tip", class: "prose", role: "status", hidden: true }),
);
let timer = 0;
/** @type {PointerEvent | null} The touch that may become a long press. */
let press = null;
let pressedLong = false;

/**
 * @template {Element} E
 * @param {E} element
 * @param {Explainer} explainer
 */
export function explained(element, explainer) {
  explainers.set(element, explainer);
  return element;
}

export function hideTip() {
  clearTimeout(timer);
  tip.hidden = true;
}

/**
 * Explains something now, and says whether there was anything to explain.
 * @param {Element} target
 */
export function showTip(target) {
  /** @type {Element | null} */
  let owner = target;
  while (owner && !explainers.has(owner)) owner = owner.parentElement;
  const words = (owner?.isConnected && explainers.get(owner)?.(target)) || [];
  hideTip();
  if (!owner || words.length === 0) return false;
  fill(tip, words).hidden = false;
  const [box, near, { width, height }] = [owner, target, tip].map((element) =>
    element.getBoundingClientRect(),
  );
  // On the map it takes the corner farthest from the pointer, so as to hide nothing that is about to be picked.
  const [x, y] =
    owner instanceof SVGElement
      ? [
          near.x + near.width / 2 > box.x + box.width / 2 ? box.left + GAP : box.right - width - GAP,
          near.y + near.height / 2 > box.y + box.height / 2 ? box.top + GAP : box.bottom - height - GAP,
        ]
      : beside(owner, width, height);
  tip.style.left = `${Math.max(GAP, Math.min(innerWidth - width - GAP, x))}px`;
  tip.style.top = `${Math.max(GAP, Math.min(innerHeight - height - GAP, y))}px`;
  return true;
}

/**
 * A place outside the element's pane if there is room, and else above it.
 * @param {Element} element
 * @param {number} width
 * @param {number} height
 */
function beside(element, width, height) {
  const [box, pane] = [element, element.closest(".pane") ?? element].map((it) => it.getBoundingClientRect());
  if (pane.right + width + GAP < innerWidth) return [pane.right + GAP, box.top];
  if (pane.left > width + GAP) return [pane.left - width - GAP, box.top];
  return [box.left, box.top > height + GAP ? box.top - height - GAP : box.bottom + GAP];
}

/** @param {Event} event */
function soon({ target, type }) {
  hideTip();
  timer = setTimeout(() => {
    const shown = showTip(/** @type {Element} */ (target));
    pressedLong = shown && type === "pointerdown";
  }, WAIT_MS);
}

addEventListener(
  "pointerover",
  (event) =>
    event.pointerType === "mouse" &&
    event.buttons === 0 &&
    matchMedia("(any-hover: hover)").matches &&
    soon(event),
);
addEventListener("focusin", (event) => document.querySelector(":focus-visible") && soon(event));
addEventListener("pointerdown", (event) => {
  [press, pressedLong] = [event.pointerType !== "mouse" && event.isPrimary ? event : null, false];
  if (press) soon(event);
  else hideTip();
});
addEventListener("pointermove", (event) => {
  if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= STEADY) hideTip();
});
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => {
    if (press) clearTimeout(timer);
    press = null;
  });
}
// A long press explains, and picks nothing.
addEventListener("click", (event) => pressedLong && event.stopPropagation(), true);
addEventListener(
  "contextmenu",
  (event) =>
    press &&
    event.target instanceof Element &&
    !event.target.closest("a, textarea, input, p") &&
    event.preventDefault(),
);
addEventListener("keydown", () => {
  pressedLong = false;
  hideTip();
});

/**
 * Has the board explain its pieces, markers, borders and areas.
 * @param {Board} board
 * @param {Rulebook} rulebook
 * @param {(area: number) => string[]} notes A fuller account of an area, if there is one.
 */
export function explainBoard(board, rulebook, notes = () => []) {
  const heading = (/** @type {string} */ words) => make("h3", {}, words);
  explained(board.map, (target) => {
    const thing = /** @type {SVGElement | null} */ (
      target.closest("[data-piece], [data-marker], [data-border]")
    );
    const { piece, kind = "", badge, seat, count, worth, marker, border, name = "" } = thing?.dataset ?? {};
    if (border) {
      const ends = border.split(" ").map((id) => board.name(id));
      return [heading(`${capital(name)}: ${list(ends)}`), ...rulebook.excerpt(name)];
    }
    if (marker) return [heading(marker), ...rulebook.excerpt(marker.split(" ").at(-1) ?? "")];
    const id = board.spot(target)?.area;
    if (!id) return [];
    const area = board.index(id);
    const holding = (board.position?.areas[area].lines ?? []).map((line) => make("p", {}, line));
    if (piece) {
      const whose = `${board.stage.seats[Number(seat)].name}, in ${board.name(id)}`;
      // Pieces that look alike may be known to be different things, which the area's lines tell apart.
      if (thing?.hasAttribute("data-hidden"))
        return [heading(whose), ...holding, ...(badge ? rulebook.excerpt(badge) : [])];
      const rules = [kind, badge].flatMap((word) => (word ? rulebook.excerpt(word).slice(0, 1) : []));
      return [
        heading(count === "1" ? piece : `${count} × ${piece}`),
        make("p", { class: "quiet" }, whose, worth && `, with ${worth}`),
        ...rules,
      ];
    }
    if (notes(area).length > 0)
      return [heading(board.name(id)), ...notes(area).map((line) => make("p", {}, line))];
    const { borders } = board.stage.areas[area];
    const across = (/** @type {string} */ way) =>
      borders.filter(([sort]) => sort === way).map(([, to]) => board.name(to));
    const ways = [...new Set(borders.map(([way]) => way))].map(
      (way) => `${capital(way)} to ${list(across(way))}.`,
    );
    return [heading(board.name(id)), ...holding, make("p", { class: "quiet" }, ways.join(" "))];
  });
}
