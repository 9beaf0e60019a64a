// What the renderer sends: a stage that never changes, and a film of positions on it. `film.rs` writes both.

/** @import { Frame, Passage, Reel, Stage } from "./types.js" */
/**
 * @typedef {Omit<Passage, "marks">} Told What a passage and a frame share.
 * @typedef {{ name: string, value: number, least: number, most: number, ends: string[] | null }} Track
 * @typedef {{ hand: string[] | null, awaited: number, forces: number, counts: string[][], details: string[][] }} Panel
 * @typedef {{ area: number, sides: { seat: number, strength: string, counts_as: string | null,
 *   committed: string[] }[] }} Battle
 * @typedef {{ art: string, wash: string, lines: string[] }} Holding What stands in an area.
 * @typedef {{ headline: string, battle: Battle | null, tracks: Track[], seats: Panel[], areas: Holding[] }} Position
 */

export class Film {
  /**
   * @param {Stage} stage
   * @param {Reel} reel
   */
  constructor(stage, reel) {
    this.stage = stage;
    this.reel = reel;
    this.frames = reel.frames;
    this.last = reel.frames.length - 1;
    /** For each view and frame, the number of the value in every slot. */
    this.slots = reel.views.map((_, view) => {
      /** @type {Record<string, number>} */
      let slots = {};
      return reel.frames.map((frame) => (slots = { ...slots, ...frame.changes[view] }));
    });
  }

  /**
   * The position after a frame.
   * @param {number} frame
   * @returns {Position}
   */
  position(frame, view = 0) {
    const slot = (/** @type {string} */ name) => this.reel.values[this.slots[view][frame][name]];
    return {
      headline: slot("headline"),
      battle: slot("battle"),
      tracks: slot("tracks"),
      seats: this.stage.seats.map((_, seat) => slot(`s${seat}`)),
      areas: this.stage.areas.map((_, area) => slot(`a${area}`)),
    };
  }

  /**
   * The last entry that a frame shows. Steps that tell nothing belong to the frame before them.
   * @param {number} frame
   */
  lastEntry(frame) {
    const own = this.frames[frame].entry ?? Infinity;
    const next = this.frames.find(({ entry }, at) => at > frame && (entry ?? 0) > own);
    return (next?.entry ?? Infinity) - 1;
  }

  /**
   * The arrows and rings that some frames leave on the map, with every arrowhead above every line.
   * @param {Frame[]} frames
   */
  traces(frames) {
    const traces = [...new Set(frames.flatMap((frame) => frame.traces))].map(
      (trace) => this.reel.values[trace],
    );
    return [0, 1].flatMap((layer) => traces.map((trace) => trace[layer])).join("");
  }
}
