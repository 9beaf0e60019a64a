// A study's screen: one of the player's games, played on from some point. Nothing of it reaches the real game.
import { aside, button, closeDialogs, dialog, form, radios, row, submit } from "./dialog.js";
import { byId, fill, make } from "./dom.js";
import { showWhose } from "./panes.js";
import { levelField } from "./starting.js";
import { tells } from "./story.js";
import { Tabletop } from "./tabletop.js";
import { call } from "./transport.js";

/** @import { Level, StudyLine, StudyPage } from "./types.js" */
/** @typedef {Omit<StudyLine, "moves"> & { game: string }} Setting */

/** How many of the latest sentences are told beside the question. The story has them all. */
const MOST_LINES = 4;
const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export class Study {
  name = "A study";
  /** @type {string[][]} The moves as they were before each of the player's own. */
  #earlier = [];

  /**
   * The study that an address names.
   * @param {URLSearchParams} address
   */
  static async look(address) {
    const [game, view, entry] = ["study", "view", "entry"].map((name) => address.get(name));
    /** @type {Setting} */
    const setting = {
      game: game ?? "",
      view,
      entry: entry && /^\d{1,9}$/.test(entry) ? Number(entry) : null,
      seed: newSeed(),
      side: null,
      level: "normal",
    };
    return { setting, view: await call("study", { ...setting, moves: [] }) };
  }

  /**
   * @param {HTMLElement} page
   * @param {{ setting: Setting, view: StudyPage }} opening
   */
  constructor(page, { setting, view }) {
    this.setting = setting;
    /** @type {Tabletop<StudyPage>} */
    this.table = new Tabletop(page, view, {
      act: (action) =>
        this.#play([...this.table.view.moves, action], [...this.#earlier, this.table.view.moves]),
      undo: () =>
        this.#earlier.length > 0 && this.#play(this.#earlier.at(-1) ?? [], this.#earlier.slice(0, -1)),
      tool: button("Options", () => this.#options()),
    });
    this.#show(false);
  }

  /**
   * @param {string[]} moves
   * @param {string[][]} earlier
   */
  async #play(moves, earlier, setting = this.setting) {
    if (!(await this.table.fetch(() => call("study", { ...setting, moves })))) return false;
    const onward = earlier.length > this.#earlier.length;
    [this.#earlier, this.setting] = [earlier, setting];
    this.#show(onward);
    return true;
  }

  /** @param {boolean} onward */
  #show(onward) {
    const { table } = this;
    const { view, asking } = table;
    table.show(onward, this.#earlier.length > 0);
    showWhose(table, "Study", view.viewer);
    const guess = view.is_guess ? " What you could not see is a guess." : "";
    fill(
      byId("coach"),
      this.#earlier.length === 0 && make("p", {}, `Nothing here changes your game.${guess}`),
    );
    const answered = view.news.some((it) => it.seat !== view.viewer && tells(it));
    const lines = answered ? view.news.flatMap((it) => it.lines).slice(-MOST_LINES) : [];
    fill(byId("lately"), lines.length > 0 && aside(lines.join(" ")));
    fill(byId("spoken"), [...lines, view.result?.text ?? view.question].join(" "));
    fill(byId("step"), view.result && [make("h3", {}, view.result.text), row(this.#ways())]);
    asking.ask({ ...view, seat: view.viewer });
    asking.refocus();
  }

  #ways() {
    const again = () => this.#play([], [], { ...this.setting, seed: newSeed() }).then(closeDialogs);
    const back = `#${new URLSearchParams({ game: this.setting.game })}`;
    return [
      button(
        this.table.view.is_guess ? "Begin again, with a new guess" : "Begin again, with new draws",
        again,
      ),
      make("a", { class: "button", href: back }, "Back to the game"),
    ];
  }

  #options() {
    const { stage, view } = this.table;
    /** @type {[string, string][]} */
    const sides = stage.seats.map(({ name }) => [name, name]);
    const choose = async (/** @type {Record<string, string>} */ { side, level }) => {
      const setting = {
        ...this.setting,
        side: side || null,
        level: side ? /** @type {Level} */ (level) : null,
      };
      if (await this.#play(view.moves, this.#earlier, setting)) closeDialogs();
    };
    dialog(
      "This study",
      form(
        choose,
        radios(
          "You move",
          "side",
          [...sides, ["", "Every side"]],
          this.setting.level ? sides[view.viewer][0] : "",
        ),
        levelField("The bot's level", this.setting.level ?? "normal"),
        row(submit("Go on")),
      ),
      row(this.#ways()),
    );
  }
}
