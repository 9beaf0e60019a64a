// The story of a game beside the board. Only its end changes, so only that is drawn again.
import { make } from "./dom.js";
import { passage, turnName } from "./panels.js";

/** @import { Told } from "./film.js" */
/** @import { Stage } from "./types.js" */

export const tells = (/** @type {Told} */ { lines, say }) => lines.length > 0 || typeof say === "string";

/**
 * Whether somebody else did it.
 * @type {(view: import("./types.js").PageView, passage: Told) => boolean}
 */
export const isTheirs = ({ seats, players }, { seat }) => !seats.includes(players[seat].seat);

export class Story {
  element = make("ol", { id: "story", tabindex: 0, "aria-label": "The story" });
  /** @type {string[]} What each item shows. */
  #shown = [];

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    // It is hidden behind a tab in a small window, and has no end to scroll to until it is shown.
    new ResizeObserver(() => this.#scroll()).observe(this.element);
  }

  #scroll() {
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** @param {Told[]} passages */
  show(passages) {
    const items = passages
      .filter((it) => tells(it) || it.date)
      .flatMap((it, at, all) => (it.turn === all[at - 1]?.turn ? [it] : [turnName(it.turn), it]));
    const keys = items.map((item) => JSON.stringify(item));
    let same = 0;
    while (same < keys.length && keys[same] === this.#shown[same]) same++;
    if (same === keys.length && same === this.#shown.length) return;
    while (this.element.children.length > same) this.element.lastChild?.remove();
    for (const item of items.slice(same))
      this.element.append(
        typeof item === "string" ? make("li", { class: "turn" }, item) : passage(this.stage, item),
      );
    this.#shown = keys;
    this.#scroll();
  }
}
