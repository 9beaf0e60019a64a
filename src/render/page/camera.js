// Which part of the board is in the window: zooming, panning, and gliding to the action.
import { still } from "./dom.js";

/** @import { Point } from "./types.js" */
/** @typedef {{ x: number, y: number, scale: number }} Shot The point at the centre, and pixels to a unit. */
/**
 * @typedef {"keep" | "close" | "wide"} Framing
 *   In a window too small for the whole board: keep the scale, close in on some points, or show what is around them.
 */

const CLOSEST = 2.2;
/** Below this scale blocks are too small to read or touch. */
const LEGIBLE = 0.38;
/** The scale at which a board too large for its window is shown. */
const COMFORTABLE = 0.62;
/** The farthest that a small window draws back to show the forces. */
const WIDE = 0.33;
/** The nearest that a small window comes to a choice. */
const CLOSE = 0.72;
/** How much of the board about a point must show for the point to be in view. */
const SURROUNDINGS = 84;
const GLIDE_MS = 320;

export class Camera {
  /** @type {Shot} */
  #shot = { x: 0, y: 0, scale: 0 };
  /** @type {Shot} Where a glide will end. */
  #goal = this.#shot;
  #glide = 0;
  #size = [1, 1];
  /** @type {Point[]} What to keep in view when the window changes, until the player moves the map. */
  #sought = [];
  /** @type {Framing} */
  #framing = "keep";

  /**
   * @param {HTMLElement} pane
   * @param {Element[]} layers
   * @param {number[]} sheet The board's left, top, width and height.
   * @param {(scale: number, shows: (point: Point) => boolean) => void} aimed Is told of each new shot.
   */
  constructor(pane, layers, sheet, aimed) {
    this.aimed = aimed;
    this.pane = pane;
    this.layers = layers;
    this.sheet = sheet;
    this.#measure();
    new ResizeObserver(() => this.#measure()).observe(pane);
  }

  #measure() {
    const size = [this.pane.clientWidth, this.pane.clientHeight];
    if (size.includes(0) || String(size) === String(this.#size)) return;
    const [left, top, width, height] = this.sheet;
    const [first, whole] = [this.#goal.scale === 0, this.#goal.scale <= this.#whole()];
    this.#size = size;
    const opening = this.#whole() < LEGIBLE ? COMFORTABLE : 0;
    if (first) this.#cut({ x: left + width / 2, y: top + height / 2, scale: opening });
    else this.#cut({ ...this.#goal, scale: whole ? 0 : this.#goal.scale });
    this.seek(this.#sought, false, this.#framing);
  }

  /** The scale at which all the board shows. */
  #whole() {
    return Math.min(this.#size[0] / this.sheet[2], this.#size[1] / this.sheet[3]);
  }

  /**
   * The nearest shot that wastes none of the window.
   * @param {Shot} shot
   */
  #bound(shot) {
    const scale = Math.max(this.#whole(), Math.min(CLOSEST, shot.scale));
    const [x, y] = [shot.x, shot.y].map((at, axis) => {
      const middle = this.sheet[axis] + this.sheet[axis + 2] / 2;
      const slack = Math.max(0, (this.sheet[axis + 2] - this.#size[axis] / scale) / 2);
      return Math.max(middle - slack, Math.min(middle + slack, at));
    });
    return { x, y, scale };
  }

  /** @param {Shot} shot */
  #draw(shot) {
    this.#shot = shot;
    const [width, height] = this.#size.map((pixels) => pixels / shot.scale);
    const box = [shot.x - width / 2, shot.y - height / 2, width, height].join(" ");
    for (const layer of this.layers) layer.setAttribute("viewBox", box);
  }

  /** @param {Shot} shot */
  #cut(shot) {
    cancelAnimationFrame(this.#glide);
    this.#draw(this.#aim(shot));
  }

  /** @param {Shot} shot */
  #aim(shot) {
    const { x, y, scale } = (this.#goal = this.#bound(shot));
    const [across, down] = this.#size.map((pixels) => pixels / scale / 2);
    this.aimed(scale, (point) => Math.abs(point[0] - x) < across && Math.abs(point[1] - y) < down);
    return this.#goal;
  }

  /** @param {Shot} shot */
  #glideTo(shot) {
    if (still()) return this.#cut(shot);
    cancelAnimationFrame(this.#glide);
    const [from, to, began] = [this.#shot, this.#aim(shot), performance.now()];
    const step = () => {
      const share = Math.min(1, (performance.now() - began) / GLIDE_MS);
      const mix = (/** @type {keyof Shot} */ key) =>
        from[key] + (to[key] - from[key]) * (1 - (1 - share) ** 3);
      this.#draw({ x: mix("x"), y: mix("y"), scale: mix("scale") });
      if (share < 1) this.#glide = requestAnimationFrame(step);
    };
    this.#glide = requestAnimationFrame(step);
  }

  /**
   * The point of the board under a point of the screen.
   * @param {Point} screen
   * @returns {Point}
   */
  under([across, down]) {
    const [{ left, top, width, height }, { x, y, scale }] = [this.pane.getBoundingClientRect(), this.#shot];
    return [x + (across - left - width / 2) / scale, y + (down - top - height / 2) / scale];
  }

  /**
   * Carries what lies under one point of the screen to another, enlarged by `factor`.
   * @param {Point} from
   * @param {Point} to
   */
  drag(from, to, factor = 1) {
    const held = this.under(from);
    this.#sought = [];
    this.#shot = {
      ...this.#shot,
      scale: this.#bound({ ...this.#shot, scale: this.#shot.scale * factor }).scale,
    };
    const [{ x, y, scale }, now] = [this.#shot, this.under(to)];
    this.#cut({ x: x + held[0] - now[0], y: y + held[1] - now[1], scale });
  }

  /** @param {number} factor 0 shows the whole board. */
  zoom(factor) {
    this.#sought = [];
    this.#glideTo({ ...this.#goal, scale: this.#goal.scale * factor });
  }

  /**
   * Brings points into view, drawing back if they would still be legible, and closing in if they are not.
   * If they cannot all show, the last does.
   * @param {Point[]} points
   * @param {Framing} framing
   */
  seek(points, smoothly = true, framing = "keep") {
    [this.#sought, this.#framing] = [points, framing];
    const last = points.at(-1);
    if (!last) return;
    const spans = [0, 1].map((axis) => {
      const along = points.map((point) => point[axis]);
      return [Math.min(...along) - SURROUNDINGS, Math.max(...along) + SURROUNDINGS];
    });
    const fits = Math.min(...spans.map(([least, most], axis) => this.#size[axis] / (most - least)));
    const kept = this.#goal.scale < LEGIBLE ? COMFORTABLE : this.#goal.scale;
    const framed = framing !== "keep" && this.#whole() < LEGIBLE;
    const wanted = framed ? (framing === "close" ? CLOSE : LEGIBLE) : kept;
    const best = Math.min(wanted, Math.max(fits, framed && framing === "wide" ? WIDE : LEGIBLE));
    // A map that stays still is easier to aim at, so a scale that is nearly as good is kept.
    const stays = this.#goal.scale >= Math.max(LEGIBLE, 0.7 * best) && this.#goal.scale <= best;
    const scale = stays ? this.#goal.scale : best;
    const [x, y] = [this.#goal.x, this.#goal.y].map((at, axis) => {
      const [[least, most], half] = [spans[axis], this.#size[axis] / scale / 2];
      if ((stays || !framed) && least >= at - half && most <= at + half) return at;
      const slack = Math.max(0, half - SURROUNDINGS);
      return Math.max(last[axis] - slack, Math.min(last[axis] + slack, (least + most) / 2));
    });
    const [shot, goal] = [this.#bound({ x, y, scale }), this.#goal];
    if (shot.x === goal.x && shot.y === goal.y && shot.scale === goal.scale) this.#aim(goal);
    else if (smoothly) this.#glideTo(shot);
    else this.#cut(shot);
  }
}
