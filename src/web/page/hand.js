// What is picked beside the board: the cards, and the pieces too while they are few.
import { icon, make, shape, tally } from "./dom.js";
import { colours } from "./panels.js";
import { areaOf, atom, isCard, isPiece, nameOf, sharedEffect } from "./picks.js";
import { explained, showTip } from "./tips.js";

/** @import { Board } from "./board.js" */
/** @import { Atom, Picks } from "./picks.js" */
/** @import { Rulebook } from "./rulebook.js" */

/** With more sorts of piece than this in several areas, the board alone offers them. */
const MOST_SORTS = 6;

export class Hand {
  /** @type {string[]} */
  #held = [];
  #seat = 0;
  #awaited = 0;

  /**
   * @param {Board} board
   * @param {Rulebook} rulebook
   * @param {(picks: Picks) => void} go
   */
  constructor(board, rulebook, go) {
    this.board = board;
    this.rulebook = rulebook;
    this.go = go;
  }

  /** @type {(seat: number, cards: string[], awaited: number) => void} */
  deal = (seat, cards, awaited) => {
    [this.#seat, this.#held, this.#awaited] = [seat, cards, awaited];
  };

  /**
   * The pieces in question, large enough for a finger and with their names.
   * @param {Picks} picks
   */
  tray(picks) {
    const chosen = picks.made.filter(isPiece);
    // A finger on a small map may have taken the wrong piece of an area, so the others there stay at hand.
    const beside = (/** @type {Atom} */ it) =>
      picks.made.every(isPiece) && chosen.some((other) => areaOf(other) === areaOf(it));
    const sorts = [...new Set([...picks.start.offered, ...picks.offered, ...chosen])].filter(
      (it) => isPiece(it) && (picks.offered.has(it) || chosen.includes(it) || beside(it)),
    );
    const afar = new Set(sorts.map(areaOf)).size > 1;
    if (sorts.length === 0 || (afar && sorts.length > MOST_SORTS)) return null;
    const one = (/** @type {Atom} */ it) => {
      const [area = "", label, count] = [areaOf(it), nameOf(it), picks.count(it)];
      const { art, total, worth } = this.board.pieces(area, this.#seat, label);
      const onclick = () => {
        if (picks.offered.has(it)) this.go(picks.pick(it));
        else this.go(count > 0 ? picks.without(it, true) : picks.start.pick(it));
      };
      const effect = sharedEffect(picks.leads.filter(({ left }) => left.includes(it)));
      const gloss = [
        total > 1 && !picks.pick(it).action && (count ? `${count} of ${total}` : `${total} here`),
        worth,
        picks.pick(it).action && effect,
        afar && this.board.name(area),
      ];
      const element = make(
        "button",
        { "data-pick": it, "data-key": it, "aria-pressed": String(count > 0), onclick },
        icon(art),
        make("span", {}, label, make("small", {}, gloss.filter(Boolean).join(" · "))),
      );
      const meanings = () =>
        label.split(" ").map((word) => make("p", {}, `${word}: ${this.rulebook.meaning(word) ?? ""}`));
      return explained(element, () => [make("h3", {}, label), ...meanings()]);
    };
    return make("div", { class: "tray" }, sorts.map(one));
  }

  /**
   * The hand, or else the cards that are offered from another pile. Cards that are alike lie in one stack.
   * @param {Picks} picks
   */
  cards(picks) {
    const held = tally(this.#held);
    /** @type {Map<string, number>} */
    const needed = new Map();
    for (const cards of picks.start.leads.flatMap(({ way }) => way.steps.filter((step) => isCard(step[0]))))
      for (const [name, count] of tally(cards.map(nameOf)))
        needed.set(name, Math.max(count, needed.get(name) ?? 0));
    const foreign = [...needed].some(([name, count]) => (held.get(name) ?? 0) < count);
    const stacks = [...(foreign ? needed : held)].map(([name, copies]) => this.#stack(picks, name, copies));
    const coming =
      this.#awaited > 0 && !foreign && make("p", { class: "coming" }, `+${this.#awaited} after their move`);
    if (stacks.length === 0 && !coming) return [];
    return [
      make("h2", {}, foreign ? "To choose from" : `Your hand (${this.#held.length})`),
      make("div", { class: foreign ? "cards foreign" : "cards" }, stacks, coming),
    ];
  }

  /**
   * @param {Picks} picks
   * @param {string} name
   * @param {number} copies
   */
  #stack(picks, name, copies) {
    const [it, face] = [atom("card", name), this.rulebook.card(name)];
    const [taken, offered] = [picks.count(it), picks.offered.has(it)];
    const onclick = () => {
      if (offered || taken > 0) this.go(offered ? picks.pick(it) : picks.without(it, true));
      else showTip(element);
    };
    const picture = shape("use", { href: `#${face?.symbol ?? "Cards"}` });
    const element = make(
      "button",
      {
        class: `card${offered ? " lit" : ""}${taken > 0 ? " chosen" : ""}`,
        ...colours(this.board.stage.seats[this.#seat]),
        "data-pick": it,
        "data-key": it,
        "aria-pressed": (offered || taken > 0) && String(taken > 0),
        onclick,
      },
      shape("svg", { viewBox: "-19 -20 38 25", "aria-hidden": "true" }, picture),
      make("b", {}, name),
      make("span", {}, face?.text),
      copies > 1 && make("i", {}, taken > 0 ? `${taken}/${copies}` : `×${copies}`),
    );
    const words = [face?.text, this.rulebook.meaning(name)];
    return explained(element, () => [
      make("h3", {}, name),
      ...words.map((line) => line && make("p", {}, line)),
    ]);
  }
}
