// What is picked beside the board: the cards, and the pieces too while they are few.
import { icon, list, make, tally } from "./dom.js";
import { colours, rule } from "./panels.js";
import { areaOf, atom, isCard, isPiece, nameOf } from "./picks.js";
import { explained, showTip } from "./tips.js";

/** @import { Board } from "./board.js" */
/** @import { Atom, Picks } from "./picks.js" */
/** @import { Rulebook } from "./rulebook.js" */

/** With more sorts of piece than this to pick from, the board alone offers them. */
const MOST_SORTS = 6;
/** A card with a longer text is given twice the width. */
const WORDY = 36;

export class Hand {
  /** @type {number[]} The places of the cards last touched, so that of several alike those are the ones raised. */
  #touched = [];
  /** @type {string[]} */
  #held = [];
  #seat = 0;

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

  /** @type {(seat: number, cards: string[]) => void} */
  deal = (seat, cards) => {
    [this.#seat, this.#held, this.#touched] = [seat, cards, []];
  };

  /**
   * The pieces in question, large enough for a finger and with their names.
   * @param {Picks} picks
   */
  tray(picks) {
    const chosen = picks.made.filter(isPiece);
    const sorts = [...new Set([...picks.start.offered, ...picks.offered, ...chosen])].filter(
      (it) => isPiece(it) && (picks.offered.has(it) || chosen.includes(it)),
    );
    const afar = new Set(sorts.map(areaOf)).size > 1;
    if (sorts.length === 0 || sorts.length > MOST_SORTS) return null;
    const one = (/** @type {Atom} */ it) => {
      const [area = "", label, count] = [areaOf(it), nameOf(it), picks.count(it)];
      const { art, total } = this.board.pieces(area, this.#seat, label);
      const onclick = () => this.go(picks.offered.has(it) ? picks.pick(it) : picks.without(it, true));
      const gloss = [
        total > 1 && (count ? `${count} of ${total}` : `${total} here`),
        afar && this.board.name(area),
      ];
      const element = make(
        "button",
        { "data-pick": it, "data-key": it, "aria-pressed": String(count > 0), onclick },
        icon(art),
        make("span", {}, label, make("small", {}, gloss.filter(Boolean).join(", "))),
      );
      return explained(element, rule(this.rulebook, label.split(" ").at(-1) ?? ""));
    };
    return make("div", { class: "tray" }, sorts.map(one));
  }

  /**
   * The hand, or else the cards that are offered from another pile.
   * @param {Picks} picks
   */
  cards(picks) {
    const [hand, held] = [this.#held, tally(this.#held)];
    /** @type {Map<string, number>} */
    const needed = new Map();
    for (const cards of picks.start.leads.flatMap(({ way }) => way.steps.filter((step) => isCard(step[0]))))
      for (const [name, count] of tally(cards.map(nameOf)))
        needed.set(name, Math.max(count, needed.get(name) ?? 0));
    const foreign = [...needed].some(([name, count]) => (held.get(name) ?? 0) < count);
    /** @type {string[]} */
    const names = foreign ? [...needed].flatMap(([name, count]) => Array(count).fill(name)) : hand;
    const order = [...new Set([...this.#touched, ...names.keys()])];
    const card = (/** @type {string} */ name, /** @type {number} */ place) => {
      const it = atom("card", name);
      const chosen = order.filter((other) => names[other] === name).indexOf(place) < picks.count(it);
      const live = chosen || picks.offered.has(it);
      const onclick = () => {
        const others = this.#touched.filter((other) => other !== place);
        this.#touched = chosen || !live ? others : [...others, place];
        if (live) this.go(chosen ? picks.without(it) : picks.pick(it));
        else showTip(element);
      };
      const text = this.rulebook.card(name);
      const element = make(
        "button",
        {
          class: `card${chosen ? " chosen" : live ? " lit" : ""}${text.length > WORDY ? " wordy" : ""}`,
          ...colours(this.board.stage.seats[this.#seat]),
          "data-pick": it,
          "data-key": `card ${place}`,
          "aria-pressed": live && String(chosen),
          onclick,
        },
        make("b", {}, name),
        make("span", {}, text),
      );
      return explained(
        element,
        text ? () => [make("h3", {}, name), make("p", {}, text)] : rule(this.rulebook, name),
      );
    };
    if (names.length === 0) return [];
    return [
      make("h2", {}, foreign ? "To choose from" : `Your hand (${hand.length})`),
      make("div", { class: "cards" }, names.map(card)),
      foreign && hand.length > 0 && make("p", { class: "quiet" }, `In your hand: ${list(hand)}.`),
    ];
  }
}
