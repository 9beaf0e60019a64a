// From clicks to an action: which of the listed choices the picks so far can still lead to.
// It knows no rule, and touches no page.
//
// A choice is a verb and a row of steps. The steps are taken in order, the cards or pieces of one step in any
// order, and the verb at any time: it need not be said at all if the rest leaves no doubt.

/** @import { PlainChoice } from "./types.js" */
/**
 * @typedef {{ verb?: string, from?: string, pieces?: string[], area?: string, cards?: string[], option?: string }} AnyPick
 * @typedef {"verb" | "piece" | "area" | "card" | "option"} Sort
 * @typedef {`${Sort}:${string}`} Atom One thing to point at. A piece is named by its area, a colon and its label.
 * @typedef {{ action: string, verb: Atom, steps: Atom[][], source: boolean, effect: string }} Way
 *   `source` says that its first area is where its pieces stand.
 * @typedef {{ way: Way, step: number, left: Atom[] }} Lead How far a way has been followed, and what its step still lacks.
 */

/** @type {(sort: Sort, name: string) => Atom} */
export const atom = (sort, name) => `${sort}:${name}`;
/** @type {(area: string, label: string) => Atom} */
export const piece = (area, label) => atom("piece", `${area}:${label}`);
export const sortOf = (/** @type {Atom} */ it) => /** @type {Sort} */ (it.slice(0, it.indexOf(":")));
/** The name of a verb, area, card or option, or the label of a piece. */
export const nameOf = (/** @type {Atom} */ it) => it.replace(/^piece:[^:]*:|^\w+:/, "");
/** The area that is picked, or that a piece stands in. */
export const areaOf = (/** @type {Atom} */ it) => /^(?:piece|area):([^:]*)/.exec(it)?.[1];

export const isArea = (/** @type {Atom} */ it) => it.startsWith("area:");
export const isCard = (/** @type {Atom} */ it) => it.startsWith("card:");
export const isPiece = (/** @type {Atom} */ it) => it.startsWith("piece:");

/**
 * @param {PlainChoice} choice
 * @returns {Way}
 */
function wayOf({ do: action, picks: all, effect = "" }) {
  const [{ verb = "" }, ...picks] = /** @type {AnyPick[]} */ (all);
  const steps = picks.flatMap(({ from, pieces, area = from, cards, option = "" }, at) => {
    if (from && picks[at + 1]?.pieces) return [];
    if (pieces) return [pieces.map((label) => piece(picks[at - 1]?.from ?? "", label))];
    return [cards?.map((name) => atom("card", name)) ?? [area ? atom("area", area) : atom("option", option)]];
  });
  const source = Boolean(picks[0]?.from);
  return { action, verb: atom("verb", verb), steps: steps.filter((step) => step.length > 0), source, effect };
}

/**
 * @param {Lead} lead
 * @param {Atom} picked
 * @returns {Lead | null}
 */
function follow(lead, picked) {
  const { way, step, left } = lead;
  if (picked === way.verb) return lead;
  const at = left.indexOf(picked);
  if (at < 0) return null;
  if (left.length > 1) return { way, step, left: left.toSpliced(at, 1) };
  return { way, step: step + 1, left: way.steps[step + 1] ?? [] };
}

/** A longer effect does not fit on a button. */
const BRIEF = 64;

/**
 * The effect that all these leads have, if it is brief.
 * @param {Lead[]} leads
 */
export function sharedEffect(leads) {
  const effect = leads[0]?.way.effect ?? "";
  return effect.length <= BRIEF && leads.every(({ way }) => way.effect === effect) ? effect : "";
}

const isDone = (/** @type {Lead} */ lead) => lead.left.length === 0;

/** Some picks, and what they leave open. It never changes: each pick gives a new one. */
export class Picks {
  /**
   * @param {Lead[]} leads
   * @param {Atom[]} made
   * @param {Picks | null} earlier What the player last saw before this.
   */
  constructor(leads, made, earlier) {
    this.leads = leads;
    this.made = made;
    this.earlier = earlier;
    /** What may be picked next, besides verbs. */
    this.offered = new Set(leads.flatMap(({ left }) => left));
    this.verbs = new Set(leads.map(({ way }) => way.verb));
  }

  /** @param {PlainChoice[]} choices */
  static of(choices) {
    const leads = choices.map(wayOf).map((way) => ({ way, step: 0, left: way.steps[0] ?? [] }));
    return new Picks(leads, [], null).#settle();
  }

  /** @returns {Picks} */
  get start() {
    return this.earlier?.start ?? this;
  }

  /** The actions that lack nothing but their verb. */
  get ready() {
    return this.leads.filter(isDone).map(({ way }) => way);
  }

  /**
   * @param {Atom[]} atoms
   * @param {Picks | null} earlier
   */
  #after(atoms, earlier) {
    let { leads } = this;
    for (const picked of atoms) leads = leads.flatMap((lead) => follow(lead, picked) ?? []);
    return new Picks(leads, [...this.made, ...atoms], earlier);
  }

  /**
   * Takes any option that is all there is to pick, or such a card once the action is begun, short of the last step.
   * @returns {Picks}
   */
  #settle() {
    const [only, other] = this.offered;
    const idle = only && !other && (sortOf(only) === "option" || (isCard(only) && this.earlier));
    if (!idle || this.verbs.size > 1) return this;
    const next = this.#after([only], this.earlier);
    return this.ready.length + next.ready.length === 0 ? next.#settle() : this;
  }

  /** @param {Atom[]} atoms */
  pick(...atoms) {
    return this.#after(atoms, this).#settle();
  }

  /** @param {Atom} picked */
  count(picked) {
    return this.made.filter((other) => other === picked).length;
  }

  /**
   * Puts back one card or piece, or all that are alike, and keeps what else can stand without them.
   * @param {Atom} picked
   */
  without(picked, all = false) {
    const last = this.made.lastIndexOf(picked);
    const kept = this.made.filter((it, at) =>
      at < last ? !(all && it === picked) : at > last && sortOf(it) === sortOf(picked),
    );
    return kept.slice(this.start.made.length).reduce((picks, it) => picks.pick(it), this.start);
  }

  /**
   * The most pieces of an area that can be picked together with those already picked.
   * @param {string} area
   */
  most(area) {
    const here = this.leads.filter(({ left: [it] }) => it && sortOf(it) === "piece" && areaOf(it) === area);
    return here.reduce(
      (most, { left }) => (left.length > most.length ? left : most),
      /** @type {Atom[]} */ ([]),
    );
  }

  /**
   * What pointing at an area's ground takes up, which is nothing if the area itself can be picked.
   * @param {string} area
   */
  all(area) {
    return this.offered.has(atom("area", area)) || this.made.at(-1) === atom("area", area)
      ? []
      : this.most(area);
  }

  /** The verbs that take one piece at a time, and would take each of the several that are picked. */
  several() {
    const { made, start } = this;
    if (made.length < 2 || !made.every(isPiece)) return [];
    const singles = start.leads.filter(({ way }) => way.steps.length === 1 && way.steps[0].length === 1);
    const takes = (/** @type {Atom} */ verb, /** @type {Atom} */ it) =>
      singles.some(({ way }) => way.verb === verb && way.steps[0][0] === it);
    return [...start.verbs].filter((verb) => !this.verbs.has(verb) && made.every((it) => takes(verb, it)));
  }

  /** The areas that are reached only by paying cards afterwards, if others are reached for nothing. */
  dear() {
    const areas = this.leads.filter(({ left }) => left.length > 0 && sortOf(left[0]) === "area");
    const pays = (/** @type {Lead} */ { way, step }) => way.steps[step + 1]?.[0].startsWith("card:");
    const free = new Set(areas.filter((lead) => !pays(lead)).map(({ left }) => left[0]));
    return new Set(areas.map(({ left }) => left[0]).filter((area) => free.size > 0 && !free.has(area)));
  }

  /**
   * The action to take at once, if the last pick has left no doubt. Cards are picked up to be read too, and a
   * gathering that could have stopped sooner has not said that it is over: those wait for their verb's button.
   * So does a card whose effect could not be shown before it was picked.
   */
  get action() {
    const [last, [lead, rival]] = [this.made.at(-1), this.leads];
    if (!this.earlier || !last || !lead || rival) return null;
    const sort = sortOf(last);
    // A card that is the only one to pay with need not be pointed at, once the rest is chosen on the board.
    const pays =
      sort === "piece" && lead.step === lead.way.steps.length - 1 && lead.left[0].startsWith("card:");
    if (!isDone(lead) && !pays) return null;
    if (sort !== "card" && sort !== "piece") return lead.way.action;
    const gathered = this.made.filter((it) => sortOf(it) === sort).length > 1;
    const meant =
      sort === "piece" ||
      (this.earlier.verbs.size === 1 && sharedEffect(this.earlier.leads) === lead.way.effect);
    return meant && !(gathered && this.earlier.ready.length > 0) ? lead.way.action : null;
  }

  /**
   * The buttons to show: for each verb, the action that it would complete, its options, or else itself.
   * A verb that goes on with pieces has none until they are picked.
   * @returns {{ verb: Atom, action: string | undefined, options: Atom[], more: boolean }[]}
   */
  buttons() {
    return [...this.verbs].map((verb) => {
      const leads = this.leads.filter(({ way }) => way.verb === verb);
      const next = [...new Set(leads.flatMap(({ left }) => left))];
      const options = next.filter((it) => sortOf(it) === "option");
      return {
        verb,
        action: leads.find(isDone)?.way.action,
        options,
        more: next.some((it) => isArea(it) || isCard(it)),
      };
    });
  }
}
