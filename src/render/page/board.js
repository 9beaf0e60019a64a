// The board in a page. It shows positions, lights what it is told to, and reports what is pointed at.
// It knows no rule of any title.
import { Camera } from "./camera.js";
import { fill, make, set, shape, still, within } from "./dom.js";
import { listen } from "./gestures.js";
import { animate } from "./motion.js";

/** @import { Framing } from "./camera.js" */
/** @import { Position } from "./film.js" */
/** @import { Move, Point, Stage } from "./types.js" */
/**
 * @typedef {{ area: string, piece: SVGElement | null }} Spot An area, and perhaps a piece in it.
 * @typedef {"lit" | "dear" | "chosen" | "source"} Glow
 *   An area can be picked; can be picked at a price; has been picked; or is picked by way of its pieces.
 * @typedef {object} Lights
 * @property {number} seat Whose pieces may be lit.
 * @property {Map<string, Glow>} areas
 * @property {Map<string, string>} [tags] A word or two on what comes of picking an area.
 * @property {(area: string, piece: string) => boolean} offered
 * @property {(area: string, piece: string) => number} held
 * @typedef {object} Player
 * @property {(spot: Spot, target: Element) => void} tap
 * @property {(spot: Spot) => boolean} [lift] Takes up a piece to drag, if it can be.
 * @property {(area: string) => void} [drop]
 */

/** @type {Lights} */
export const DARK = { seat: -1, areas: new Map(), offered: () => false, held: () => 0 };
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0.01, -1], ArrowDown: [-0.01, 1] };
/** @type {[string, string, number, string][]} */
const ZOOMS = [
  ["+", "Zoom in", 1.5, "+="],
  ["−", "Zoom out", 1 / 1.5, "-"],
  ["▣", "Show the whole board", 0, "0"],
];
/** The least height in pixels of the name of an area in question, and of the others while there is room. */
const [LARGE_NAME, SMALL_NAME, MOST_GROWTH] = [11.5, 9, 1.45];

export class Board {
  /** @type {Position | null} */
  position = null;
  /** @type {WeakMap<Element, number>} When each piece was last touched, so that of several alike it is the one chosen. */
  #touched = new WeakMap();
  #traces = "";
  #lifting = false;
  #scale = 1;
  /** @type {string[]} The areas in question. */
  #named = [];

  /**
   * @param {HTMLElement} pane
   * @param {Stage} stage
   * @param {Player} player
   */
  constructor(pane, stage, player) {
    this.stage = stage;
    pane.innerHTML = stage.land + stage.map;
    const [land, map] = within(pane, ":scope > svg");
    this.map = map;
    this.outlines = within(map, ".outlines > [data-area]");
    this.washes = within(map, ".washes > g");
    this.holders = within(map, ".holder");
    this.names = within(map, ".name");
    this.tags = map.appendChild(shape("g", { class: "tags", "aria-hidden": "true" }));
    this.cargo = map.appendChild(shape("g", { class: "ghost" }));
    const beyond = pane.appendChild(make("p", { class: "beyond", hidden: true }, "Drag for more"));
    this.camera = new Camera(pane, [land, map], stage.sheet, (scale, shows) => {
      this.#scale = scale;
      this.#sizeNames();
      beyond.hidden = this.#points(this.#named).every(shows);
    });
    const zoom = (/** @type {(typeof ZOOMS)[0]} */ [sign, label, factor]) =>
      make("button", { "aria-label": label, title: label, onclick: () => this.camera.zoom(factor) }, sign);
    pane.append(make("div", { class: "zoom" }, ZOOMS.map(zoom)));

    const tap = (/** @type {Element} */ target) => {
      const spot = this.spot(target);
      if (spot?.piece) this.#touched.set(spot.piece, performance.now());
      if (spot) player.tap(spot, target);
    };
    listen(map, this.camera, {
      tap,
      lift: (target) => this.#lift(target, player),
      carry: (at) => {
        set(this.cargo, { transform: `translate(${this.camera.under(at)})` });
        const over = this.#areaAt(at);
        for (const outline of this.outlines) outline.classList.toggle("over", outline.dataset.area === over);
      },
      drop: (at) => {
        fill(this.cargo);
        map.classList.remove("carrying");
        for (const outline of this.outlines) outline.classList.remove("over");
        const area = at && this.#areaAt(at);
        if (area) player.drop?.(area);
      },
    });
    map.addEventListener("focusin", ({ target }) => {
      const spot = this.spot(/** @type {Element} */ (target));
      if (spot && map.querySelector(":focus-visible")) this.seek([spot.area]);
    });
    map.addEventListener("keydown", (event) => {
      const target = /** @type {Element} */ (event.target);
      const zoom = ZOOMS.find(([, , , keys]) => keys.includes(event.key));
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (zoom) this.camera.zoom(zoom[2]);
      else if (event.key in ARROWS) this.#walk(target, ARROWS[event.key]);
      else if (event.key === "Enter" || event.key === " ") tap(target);
      else return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  /** @param {string} id */
  index(id) {
    return this.stage.areas.findIndex((area) => area.id === id);
  }

  /** @param {string} id */
  name(id) {
    return this.stage.areas[this.index(id)].name;
  }

  /**
   * What an element of the map belongs to.
   * @param {Element} target
   * @returns {Spot | null}
   */
  spot(target) {
    const area = target.closest("[data-area]")?.getAttribute("data-area");
    return area ? { area, piece: target.closest("[data-piece]") } : null;
  }

  /** @param {Point} screen */
  #areaAt(screen) {
    return document
      .elementsFromPoint(...screen)
      .map((element) => this.spot(element))
      .find(Boolean)?.area;
  }

  /**
   * @param {Element} target
   * @param {Player} player
   */
  #lift(target, player) {
    const spot = this.spot(target);
    if (!spot?.piece) return false;
    this.#touched.set(spot.piece, performance.now());
    this.#lifting = true;
    const lifted = player.lift?.(spot);
    this.#lifting = false;
    if (!lifted) return false;
    const chosen = within(this.map, "[data-piece].chosen");
    const copy = (/** @type {Element} */ piece, /** @type {number} */ at) =>
      shape(
        "g",
        { transform: `translate(${at * 14} ${at * -8})scale(1.25)` },
        piece.children[0].cloneNode(true),
      );
    fill(this.cargo, chosen.map(copy));
    this.map.classList.add("carrying");
    return true;
  }

  /**
   * Moves the keyboard's focus to the nearest area in a direction.
   * @param {Element} target
   * @param {Point} direction
   */
  #walk(target, [east, south]) {
    const { areas, sheet } = this.stage;
    const here = this.spot(target);
    const [x, y] = here
      ? areas[this.index(here.area)].at
      : [sheet[0] + sheet[2] / 2, sheet[1] + sheet[3] / 2];
    const costs = areas.map(({ at }) => {
      const [ahead, far] = [(at[0] - x) * east + (at[1] - y) * south, Math.hypot(at[0] - x, at[1] - y)];
      return ahead > far / 3 ? far ** 3 / ahead ** 2 : Infinity;
    });
    if (costs.some(Number.isFinite))
      this.outlines[costs.indexOf(Math.min(...costs))].focus({ preventScroll: true });
  }

  /**
   * @param {Position} position
   * @param {string} traces
   * @param {Move[] | null} moves How it follows from the position now shown, if the change is to be animated.
   */
  show(position, traces, moves) {
    position.areas.forEach(({ art, wash, lines }, area) => {
      const [shown, holder] = [this.position?.areas[area], this.holders[area]];
      set(this.outlines[area], { "aria-label": [this.stage.areas[area].name, ...lines].join(". ") });
      if (shown?.wash !== wash) this.washes[area].innerHTML = wash;
      if (shown?.art === art) return;
      const before = within(holder, "[data-piece]");
      holder.innerHTML = art;
      if (moves && !still()) animate(holder, before, area, moves);
    });
    if (traces !== this.#traces) within(this.map, ".traces")[0].innerHTML = this.#traces = traces;
    this.position = position;
  }

  /** Names keep a size that can be read, however small the map is drawn. */
  #sizeNames() {
    this.names.forEach((name, area) => {
      const pixels = Number(name.querySelector("text")?.getAttribute("font-size")) * this.#scale;
      const inQuestion = this.#named.includes(this.stage.areas[area].id);
      const growth = inQuestion ? LARGE_NAME / pixels : Math.min(MOST_GROWTH, SMALL_NAME / pixels);
      name.style.scale = growth > 1 ? growth.toFixed(2) : "";
    });
    set(this.tags, { "font-size": Math.max(17, LARGE_NAME / this.#scale) });
  }

  /**
   * Marks the area that a lesson points at, if there is one.
   * @param {string | undefined} id
   */
  point(id) {
    for (const outline of this.outlines) outline.classList.toggle("pointed", outline.dataset.area === id);
  }

  /** @param {Lights} lights */
  light({ seat, areas, tags = new Map(), offered, held }) {
    const tag = (/** @type {[string, string]} */ [id, words]) => {
      const [[x, y]] = this.#points([id]);
      return shape("text", { x, y: y + 50 }, words);
    };
    fill(this.tags, [...tags].map(tag));
    this.#named = [...areas.keys()];
    this.#sizeNames();
    this.map.classList.toggle(
      "aiming",
      [...areas.values()].some((glow) => glow === "lit" || glow === "dear"),
    );
    this.stage.areas.forEach(({ id, name }, area) => {
      const glow = areas.get(id);
      const open = glow === "lit" || glow === "dear";
      set(this.outlines[area], { class: glow, tabindex: open ? 0 : -1, role: open ? "button" : "img" });
      const pieces = within(this.holders[area], `[data-seat="${seat}"], .lit, .chosen`);
      /** @type {Map<string, number>} */
      const marked = new Map();
      for (const piece of pieces.sort((a, b) => (this.#touched.get(b) ?? 0) - (this.#touched.get(a) ?? 0))) {
        const [label, count] = [piece.dataset.piece ?? "", Number(piece.dataset.count)];
        const chosen = Math.min(count, held(id, label) - (marked.get(label) ?? 0));
        const live = chosen > 0 || offered(id, label);
        marked.set(label, (marked.get(label) ?? 0) + chosen);
        if (!chosen) this.#touched.delete(piece);
        piece.querySelector(".share")?.remove();
        if (chosen && chosen < count) piece.append(shape("text", { class: "share", x: 17, y: -13 }, chosen));
        // Whoever steers by voice calls it by what is written on it.
        const named = `${count > 1 ? `${count} × ` : ""}${label} in ${name}, marked ${piece.textContent}`;
        set(piece, {
          class: chosen ? "chosen" : live && "lit",
          tabindex: live && 0,
          role: live && "button",
          "aria-pressed": live && String(chosen > 0),
          "aria-label": live && named,
        });
      }
    });
  }

  /**
   * The drawing of one of some like pieces, and how many of them there are.
   * @param {string} area
   * @param {number} seat
   * @param {string} label
   */
  pieces(area, seat, label) {
    const here = within(this.holders[this.index(area)], `[data-seat="${seat}"]`);
    const alike = here.filter(({ dataset }) => dataset.piece === label);
    const total = alike.reduce((sum, { dataset }) => sum + Number(dataset.count), 0);
    return { art: alike[0]?.children[0].innerHTML ?? "", total, worth: alike[0]?.dataset.worth };
  }

  /**
   * Closes in on the areas in question, unless a piece is being dragged.
   * @param {string[]} areas
   */
  include(areas) {
    if (this.#lifting || areas.length === 0) return;
    this.#named = [...this.#named, ...areas];
    this.seek(areas, true, "close");
  }

  /** @param {(string | number)[]} areas */
  #points(areas) {
    return areas.map((area) => this.stage.areas[typeof area === "string" ? this.index(area) : area].at);
  }

  /**
   * Brings areas into view, and the last of them for certain.
   * @param {(string | number)[]} areas By id or by number.
   * @param {Framing} [framing]
   */
  seek(areas, smoothly = true, framing = undefined) {
    this.camera.seek(this.#points(areas), smoothly, framing);
  }
}
