// The buttons that answer a question. Each says what it costs and what comes of it.
import { capital, make, set } from "./dom.js";
import { rule } from "./panels.js";
import { areaOf, isArea, isPiece, nameOf, sharedEffect } from "./picks.js";
import { once } from "./presses.js";
import { explained } from "./tips.js";

/** @import { Child } from "./dom.js" */
/** @import { Atom, Picks } from "./picks.js" */
/** @import { Rulebook } from "./rulebook.js" */
/** @import { Caption } from "./types.js" */
/**
 * @typedef {object} Presses What the buttons do.
 * @property {(picks: Picks) => void} go
 * @property {(action: string) => unknown} act
 * @property {(action: string) => unknown} endTurn
 * @property {(verb: Atom) => unknown} each Takes a verb's action for each piece that is picked.
 */

/** More options than this, if they only differ in a number, are shown as bare numbers. */
const MOST_SPELT_OUT = 4;

/**
 * @param {Caption[]} captions
 * @param {Atom} verb
 * @returns {Caption}
 */
export function captionOf(captions, verb) {
  const word = nameOf(verb);
  return (
    captions.find((it) => it.verb === word) ?? {
      verb: word,
      label: capital(word),
      gloss: "",
      cards: "",
      role: "answer",
    }
  );
}

export class Answers {
  /**
   * @param {Picks} picks
   * @param {Caption[]} captions
   * @param {Rulebook} rulebook
   * @param {Presses} presses
   */
  constructor(picks, captions, rulebook, presses) {
    this.picks = picks;
    this.captions = captions;
    this.rulebook = rulebook;
    this.presses = presses;
    this.all = picks.buttons().map((it) => ({ ...captionOf(captions, it.verb), ...it }));
    this.area = picks.made.filter(isPiece).map(areaOf)[0];
    // Once pieces are in hand, the board shows where they can go.
    this.aiming = Boolean(this.area) && [...picks.offered].some(isArea);
  }

  /** @type {(atoms: Atom[], look: string | false, onclick: () => unknown, label: string, gloss: string) => HTMLElement} */
  #button = (atoms, look, onclick, label, gloss) => {
    const keys = { "data-pick": atoms.at(-1), "data-key": atoms.join(" ") };
    const element = make(
      "button",
      { class: look, ...keys, onclick },
      label,
      gloss !== "" && make("small", {}, gloss),
    );
    return explained(element, rule(this.rulebook, capital(nameOf(atoms[0]))));
  };

  /**
   * @param {Answers["all"][0]} answer
   * @returns {Child[]}
   */
  #draw({ verb, label, gloss, action, options, more }) {
    const { picks, presses, aiming } = this;
    const leads = picks.leads.filter(({ way }) => way.verb === verb);
    // Areas that are lit for one purpose alone need no button to say so.
    const rivals = this.all.filter(
      (it) => it.role === "answer" && it.verb !== verb && it.action === undefined,
    );
    const isPlain = rivals.length === 0 && leads.every(({ left }) => left.every(isArea));
    const lone = isPlain || picks.verbs.size === 1 || picks.count(verb) > 0;
    const effect = sharedEffect(leads.filter(({ way }) => !action || way.action === action)) || gloss;
    const look = Boolean(picks.earlier) && !aiming && "primary";
    const isOnward = action === undefined && more && !aiming && !lone;
    return [
      action !== undefined && this.#button([verb], look, () => presses.act(action), label, effect),
      isOnward && this.#button([verb], false, () => presses.go(picks.pick(verb)), label, effect),
      options.length > 0 && this.#options(verb, label, options),
    ];
  }

  /**
   * @param {Atom} verb
   * @param {string} label
   * @param {Atom[]} options
   */
  #options(verb, label, options) {
    const { picks } = this;
    const units = new Set(options.map((it) => /^\d+ (\w+?)s?$/.exec(nameOf(it))?.[1]));
    const numeric = options.length > MOST_SPELT_OUT && units.size === 1 && !units.has(undefined);
    // Once the action is begun, the effect that all its options have stands beside the question.
    const isTold = numeric || (picks.earlier && sharedEffect(picks.leads) !== "");
    const option = (/** @type {Atom} */ it) => {
      const leads = picks.leads.filter(({ way, left }) => way.verb === verb && left.includes(it));
      const [words, effect] = [capital(nameOf(it)), isTold ? "" : sharedEffect(leads)];
      const press = () => this.presses.go(picks.pick(verb, it));
      const button = this.#button([verb, it], false, press, numeric ? words.split(" ")[0] : words, effect);
      return set(button, { "aria-label": numeric && words });
    };
    const unit = nameOf(options[options.length - 1]).split(" ")[1];
    const asked = numeric ? `${label}: how ${unit.endsWith("s") ? "many" : "much"} ${unit}?` : label;
    const heading = (numeric || !picks.count(verb)) && make("span", {}, asked);
    const group = { class: numeric ? "options numeric" : "options", role: "group", "aria-label": label };
    return make("div", group, heading, options.map(option));
  }

  /** The answers to the question itself. */
  main() {
    const { picks, area, presses } = this;
    const rest = area && !picks.made.some(isArea) ? picks.most(area) : [];
    const everyone = () => presses.go(picks.pick(...rest));
    const each = (/** @type {Atom} */ verb) =>
      this.#button(
        [verb],
        false,
        () => presses.each(verb),
        `${captionOf(this.captions, verb).label} each`,
        "",
      );
    return make(
      "div",
      { class: "answers" },
      rest.length > 0 &&
        make("button", { "data-pick": "all", "data-key": "all", onclick: everyone }, "All of them"),
      this.all.filter(({ role }) => role === "answer" || picks.earlier).flatMap((it) => this.#draw(it)),
      picks.several().map(each),
    );
  }

  /** Those that only spare mails. */
  minor() {
    return this.all.filter(({ role }) => role === "minor").flatMap((it) => this.#draw(it));
  }

  /**
   * The one button that ends the turn, or this part of it. It has the place and the look of the one that sends a turn.
   * @param {boolean} sends Whether the turn then goes to another player.
   */
  closing(sends) {
    const found = this.all.find(({ role }) => role === "onward" || role === "end_turn");
    if (!found?.action) return null;
    const { verb, role, label, action } = found;
    const ends = role === "end_turn";
    const onclick = once(() => (ends ? this.presses.endTurn(action) : this.presses.act(action)));
    const keys = { "data-pick": verb, "data-key": verb };
    return make(
      "button",
      { id: "onward", class: "primary", ...keys, onclick },
      label,
      ends && sends && " and send",
    );
  }
}
