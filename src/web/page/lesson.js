// A lesson's screen: the table of a game, with a coach above the question. The page keeps only the moves.
import { Asking } from "./asking.js";
import { Board } from "./board.js";
import { button, row } from "./dialog.js";
import { byId, fill, make, set } from "./dom.js";
import { attempt } from "./faults.js";
import { Film } from "./film.js";
import { showGoals } from "./goals.js";
import { addressOf, home, isDue } from "./home.js";
import { frame, undoButton } from "./layout.js";
import { firstGame, lessonAddress, noteFinished } from "./lessons.js";
import { showTable, showWhose } from "./panes.js";
import { spend } from "./presses.js";
import { Rulebook } from "./rulebook.js";
import { Story } from "./story.js";
import { termed } from "./terms.js";
import { explainBoard, hideTip } from "./tips.js";
import { call } from "./transport.js";

/** @import { Constants, LessonPage } from "./types.js" */

export class Lesson {
  /** @type {string[]} */
  #moves = [];
  #busy = false;
  #left = new AbortController();

  /** @param {string} id */
  static look(id) {
    return call("lesson", { id, moves: [] });
  }

  /**
   * @param {HTMLElement} page
   * @param {LessonPage} view
   */
  constructor(page, view) {
    const { stage, topics, glossary } = /** @type {Constants} */ (view.constants);
    this.view = view;
    this.stage = stage;
    this.rulebook = new Rulebook(topics, glossary);
    this.story = new Story(stage);
    const hint = set(
      button("Hint", () => this.#ask(true)),
      { id: "hint" },
    );
    const story = [make("h2", {}, "Story"), this.story.element];
    fill(page, frame(stage.title, [undoButton(() => this.#undo()), hint], story));
    /** @type {Board} */
    this.board = new Board(byId("map"), stage, {
      tap: (spot, target) => this.#busy || this.asking.tap(spot, target),
      lift: (spot) => !this.#busy && this.asking.lift(spot),
      drop: (area) => this.asking.drop(area),
    });
    const act = (/** @type {string} */ action) => this.#play([...this.#moves, action]);
    /** @type {Asking} */
    this.asking = new Asking(this.board, this.rulebook, act, act);
    explainBoard(this.board, this.rulebook, (area) => this.view.area_notes[area]);
    addEventListener("keydown", (event) => this.#key(event), { signal: this.#left.signal });
    this.#show(false);
  }

  leave() {
    this.#left.abort();
    hideTip();
  }

  /** @param {KeyboardEvent} event */
  #key({ key, ctrlKey, metaKey, altKey }) {
    if (altKey || document.querySelector("dialog")) return;
    if (key === "Escape") this.asking.back();
    else if (key === (ctrlKey || metaKey ? "z" : "u")) this.#undo();
  }

  #undo() {
    if (!this.asking.cancel() && this.#moves.length > 0) this.#play(this.#moves.slice(0, -1));
  }

  /**
   * Shows the lesson after these moves, and says whether all were right.
   * @param {string[]} moves
   */
  async #play(moves) {
    if (this.#busy) return false;
    spend();
    this.#busy = true;
    const screen = set(byId("game"), { "aria-busy": "true" });
    const view = await attempt(() => call("lesson", { id: this.view.coaching.id, moves }));
    this.#busy = false;
    set(screen, { "aria-busy": false });
    if (!view || this.#left.signal.aborted) return false;
    const onward = view.coaching.taken > this.#moves.length;
    [this.view, this.#moves] = [view, moves.slice(0, view.coaching.taken)];
    if (view.coaching.finished) noteFinished(view.coaching.id);
    this.#show(onward);
    return onward;
  }

  /** @param {boolean} onward Whether the position follows from the one that is shown. */
  #show(onward) {
    const { view, board } = this;
    const { name, number, say, mistake, point, answer } = view.coaching;
    const film = new Film(this.stage, view.now);
    const moves = onward ? film.frames[0].moves.toReversed() : null;
    showTable(this, film.position(0), film.traces(film.frames), moves);
    showWhose(this, "you", view.viewer);
    showGoals(this, view);
    fill(byId("headline"), number[1] > 1 && `${number[0]}/${number[1]} `, name);
    this.story.show(view.story);
    const reason = mistake && make("p", { class: "mistake" }, make("b", {}, "Try again. "), mistake);
    fill(byId("coach"), make("p", {}, termed(this.rulebook, say)), reason);
    fill(byId("spoken"), mistake ?? say);
    fill(byId("step"), answer === null && this.#onward());
    set(byId("undo"), { "aria-disabled": String(this.#moves.length === 0) });
    set(byId("hint"), { "aria-disabled": String(answer === null) });
    if (!onward || board.position?.battle) board.seek(film.frames[0].places.slice(-1), false, "close");
    this.#ask(point || mistake !== null);
  }

  /** @param {boolean} pointing */
  #ask(pointing) {
    const { view } = this;
    const { look, answer } = view.coaching;
    this.asking.ask({ ...view, seat: view.viewer, look }, pointing ? answer : null);
    this.asking.refocus();
  }

  /** The way on from a step that is only read, or from the end. */
  #onward() {
    const { finished, next, title } = this.view.coaching;
    /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
    const main = (label, onclick) => set(button(label, onclick, "primary"), { id: "onward" });
    if (!finished) return main("Next", () => this.#play([...this.#moves, ""]));
    if (next) return main("Next lesson", () => (location.hash = lessonAddress(next)));
    const waiting = home.list.games.find((it) => it.title === title && !it.practice && isDue(it));
    return row(
      make("a", { class: "button", href: "#" }, "Front page"),
      waiting
        ? main("Back to your game", () => (location.hash = addressOf(waiting)))
        : main("Play a first game", () => firstGame(title)),
    );
  }
}
