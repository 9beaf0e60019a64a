// What a lesson's screen and a study's share: a table on which the page keeps only the moves, and nothing is stored.
import { Asking } from "./asking.js";
import { Board } from "./board.js";
import { byId, fill, make, set } from "./dom.js";
import { attempt } from "./faults.js";
import { Film } from "./film.js";
import { showGoals } from "./goals.js";
import { frame, undoButton } from "./layout.js";
import { showTable } from "./panes.js";
import { spend } from "./presses.js";
import { Rulebook } from "./rulebook.js";
import { Story } from "./story.js";
import { explainBoard, hideTip } from "./tips.js";

/** @import { Constants, TablePage } from "./types.js" */

/** @template {TablePage} View */
export class Tabletop {
  #busy = false;
  #left = new AbortController();

  /**
   * @param {HTMLElement} page
   * @param {View} view
   * @param {{ act: (action: string) => Promise<unknown>, undo: () => unknown, tool: HTMLElement }} player
   */
  constructor(page, view, { act, undo, tool }) {
    const { stage, topics, glossary } = /** @type {Constants} */ (view.constants);
    this.view = view;
    this.stage = stage;
    this.rulebook = new Rulebook(topics, glossary);
    this.story = new Story(stage);
    const back = () => this.asking.cancel() || undo();
    fill(page, frame(stage.title, [undoButton(back), tool], [make("h2", {}, "Story"), this.story.element]));
    /** @type {Board} */
    this.board = new Board(byId("map"), stage, {
      tap: (spot, target) => this.#busy || this.asking.tap(spot, target),
      lift: (spot) => !this.#busy && this.asking.lift(spot),
      drop: (area) => this.asking.drop(area),
    });
    /** @type {Asking} */
    this.asking = new Asking(this.board, this.rulebook, act, act);
    explainBoard(this.board, this.rulebook, (area) => this.view.area_notes[area]);
    const onkey = (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey, altKey }) => {
      if (altKey || document.querySelector("dialog")) return;
      if (key === "Escape") this.asking.back();
      else if (key === (ctrlKey || metaKey ? "z" : "u")) back();
    };
    addEventListener("keydown", onkey, { signal: this.#left.signal });
  }

  leave() {
    this.#left.abort();
    hideTip();
  }

  /**
   * Asks for the next view, and says whether it came.
   * @param {() => Promise<View>} ask
   */
  async fetch(ask) {
    if (this.#busy) return false;
    spend();
    this.#busy = true;
    const screen = set(byId("game"), { "aria-busy": "true" });
    const view = await attempt(ask);
    this.#busy = false;
    set(screen, { "aria-busy": false });
    if (!view || this.#left.signal.aborted) return false;
    this.view = view;
    return true;
  }

  /**
   * @param {boolean} onward Whether the position follows from the one that is shown.
   * @param {boolean} canUndo
   */
  show(onward, canUndo) {
    const { view, board } = this;
    const film = new Film(this.stage, view.now);
    const moves = onward ? film.frames[0].moves.toReversed() : null;
    showTable(this, film.position(0), film.traces(film.frames), moves);
    showGoals(this, view);
    this.story.show(view.story);
    set(byId("undo"), { "aria-disabled": String(!canUndo) });
    if (!onward || board.position?.battle) board.seek(film.frames[0].places.slice(-1), false, "close");
  }
}
