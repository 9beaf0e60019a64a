// A lesson's screen: the table of a game, with a coach above the question. The page keeps only the moves.
import { button, row } from "./dialog.js";
import { byId, fill, make, set } from "./dom.js";
import { addressOf, home, isDue } from "./home.js";
import { firstGame, lessonAddress, noteFinished } from "./lessons.js";
import { showWhose } from "./panes.js";
import { Tabletop } from "./tabletop.js";
import { termed } from "./terms.js";
import { call } from "./transport.js";

/** @import { LessonPage } from "./types.js" */

export class Lesson {
  /** @type {string[]} */
  #moves = [];

  /** @param {string} id */
  static look(id) {
    return call("lesson", { id, moves: [] });
  }

  /**
   * @param {HTMLElement} page
   * @param {LessonPage} view
   */
  constructor(page, view) {
    this.name = view.coaching.name;
    /** @type {Tabletop<LessonPage>} */
    this.table = new Tabletop(page, view, {
      act: (action) => this.#play([...this.#moves, action]),
      undo: () => this.#moves.length > 0 && this.#play(this.#moves.slice(0, -1)),
      tool: set(
        button("Hint", () => this.#ask(true)),
        { id: "hint" },
      ),
    });
    this.#show(false);
  }

  /**
   * Shows the lesson after these moves, and says whether all were right.
   * @param {string[]} moves
   */
  async #play(moves) {
    const { table } = this;
    if (!(await table.fetch(() => call("lesson", { id: table.view.coaching.id, moves })))) return false;
    const { id, taken, finished } = table.view.coaching;
    const onward = taken > this.#moves.length;
    this.#moves = moves.slice(0, taken);
    if (finished) noteFinished(id);
    this.#show(onward);
    return onward;
  }

  /** @param {boolean} onward Whether the position follows from the one that is shown. */
  #show(onward) {
    const { table } = this;
    const { name, number, say, mistake, point, answer } = table.view.coaching;
    table.show(onward, this.#moves.length > 0);
    showWhose(table, "you", table.view.viewer);
    fill(byId("headline"), number[1] > 1 && `${number[0]}/${number[1]} `, name);
    const reason = mistake && make("p", { class: "mistake" }, make("b", {}, "Try again. "), mistake);
    fill(byId("coach"), make("p", {}, termed(table.rulebook, say)), reason);
    fill(byId("spoken"), mistake ?? say);
    fill(byId("step"), answer === null && this.#onward());
    set(byId("hint"), { "aria-disabled": String(answer === null) });
    this.#ask(point || mistake !== null);
  }

  /** @param {boolean} pointing */
  #ask(pointing) {
    const { view, asking } = this.table;
    const { look, answer } = view.coaching;
    asking.ask({ ...view, seat: view.viewer, look }, pointing ? answer : null);
    asking.refocus();
  }

  /** The way on from a step that is only read, or from the end. */
  #onward() {
    const { finished, next, title } = this.table.view.coaching;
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
