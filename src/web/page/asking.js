// Putting the question to the player: what is lit on the board, the buttons, and the hand.
import { Answers, captionOf } from "./answers.js";
import { closeDialogs, dialog, says } from "./dialog.js";
import { byId, fill, list, make, tally } from "./dom.js";
import { Hand } from "./hand.js";
import {
  Picks,
  areaOf,
  atom,
  isArea,
  isCard,
  isPiece,
  nameOf,
  piece,
  sharedEffect,
  sortOf,
} from "./picks.js";
import { definitions, termed } from "./terms.js";
import { hideTip, showTip } from "./tips.js";

/** @import { Board, Glow, Spot } from "./board.js" */
/** @import { Atom } from "./picks.js" */
/** @import { Rulebook } from "./rulebook.js" */
/** @import { Asked } from "./types.js" */
/**
 * @typedef {object} Setting
 * @property {number} seat Whose pieces and cards are picked. An onlooker has -1.
 * @property {string[]} [look] The areas to keep in view, in place of all that can be picked.
 * @property {string[]} [outlook] More sentences for the player who asks for detail.
 * @property {boolean} [sends] Whether ending the turn sends it to another player.
 * @typedef {Omit<Asked, "choices_complete"> & Setting} Question
 */

/** @type {Question} */
export const UNASKED = { seat: -1, question: null, detail: "", captions: [], choices: [] };
/** A longer effect does not fit in an area. */
const LONGEST_TAG = 13;

let byKeyboard = false;
for (const type of ["keydown", "pointerdown"])
  addEventListener(type, () => (byKeyboard = type === "keydown"), true);

export class Asking {
  #asked = UNASKED;
  #picks = Picks.of([]);
  /** @type {string | null} The action that a lesson points the way to. */
  #answer = null;

  /**
   * @param {Board} board
   * @param {Rulebook} rulebook
   * @param {(action: string) => Promise<unknown>} act It gives nothing if the action was not taken.
   * @param {(action: string) => unknown} endTurn Takes the action that ends the turn, and hands the turn over.
   */
  constructor(board, rulebook, act, endTurn) {
    this.board = board;
    this.rulebook = rulebook;
    this.act = act;
    this.endTurn = endTurn;
    this.hand = new Hand(board, rulebook, (picks) => this.#go(picks));
  }

  /**
   * @param {Question} asked
   * @param {string | null} answer An action to point the way to, a pick at a time.
   */
  ask(asked, answer = null) {
    [this.#asked, this.#answer] = [asked, answer];
    const own = this.board.position?.seats[asked.seat];
    this.hand.deal(asked.seat, own?.hand ?? [], own?.awaited ?? 0);
    this.#show(Picks.of(asked.choices));
  }

  /** Puts the keyboard on the next thing to pick or press, unless the player has taken it elsewhere. */
  refocus() {
    const { activeElement: active } = document;
    if (active !== document.body && !active?.closest("#ask, #hand, #closing, #step, #coach, #map")) return;
    // A focus ring and its explanation would only be in the way of a finger or a mouse.
    if (!byKeyboard) return byId("ask").focus({ preventScroll: true });
    const aimed = this.#picks.earlier ? ["#ask .primary", ".outlines .lit", ".dealing .card.lit"] : [];
    const others = [".tray button", "[data-piece].lit", ".answers button", ".outlines .lit", ".card.lit"];
    const order = ["#skip", ...aimed, ...others, "#onward", "#step :is(button, a)", "#ask"];
    const next = order.map((selector) => document.querySelector(selector)).find(Boolean);
    /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
  }

  /** Takes back the last pick. */
  back() {
    if (this.#picks.earlier) this.#show(this.#picks.earlier);
  }

  /** Takes back every pick, and says whether there was one. */
  cancel() {
    const { earlier, start } = this.#picks;
    if (earlier) this.#show(start);
    return Boolean(earlier);
  }

  /** @param {Picks} picks */
  #go(picks) {
    hideTip();
    closeDialogs();
    this.#show(picks);
    if (picks.action) this.act(picks.action);
  }

  /**
   * The picks after pointing at a spot, if that means anything.
   * @param {Spot} spot
   */
  #pointedAt({ area, piece: element }) {
    const own = element?.dataset.seat === String(this.#asked.seat);
    const [block, ground] = [piece(area, (own && element.dataset.piece) || ""), atom("area", area)];
    const picks = this.#picks;
    const whole = element?.classList.contains("chosen") && !element.querySelector(".share");
    if (picks.count(block) && (whole || !picks.offered.has(block)))
      return picks.without(block, element?.dataset.count !== "1");
    if (picks.offered.has(block)) return picks.pick(block);
    if (picks.offered.has(ground)) return picks.pick(ground);
    if (picks.made.at(-1) === ground) return picks.earlier;
    if (!element && picks.all(area).length > 0) return picks.pick(...picks.all(area));
    // Pointing at other pieces of one's own begins again with them.
    const afresh = [block, ground].find((it) => own && picks.start.offered.has(it));
    const next = afresh && picks.start.pick(afresh);
    return next && !next.action ? next : null;
  }

  /**
   * @param {Spot} spot
   * @param {Element} target
   */
  tap(spot, target) {
    const picks = this.#pointedAt(spot);
    if (picks) this.#go(picks);
    else showTip(target);
  }

  /** @param {Spot} spot */
  lift({ area, piece: element }) {
    if (element?.dataset.seat !== String(this.#asked.seat)) return false;
    const atoms = [piece(area, element.dataset.piece ?? ""), atom("area", area)];
    const ways = [this.#picks, this.#picks.start].flatMap((picks) =>
      atoms.filter((it) => picks.offered.has(it) && !picks.made.some(isArea)).map((it) => picks.pick(it)),
    );
    const lifted = (element.classList.contains("chosen") ? [this.#picks] : ways).find((picks) =>
      [...picks.offered].some(isArea),
    );
    if (lifted) this.#show(lifted);
    return Boolean(lifted);
  }

  /** @param {string} area */
  drop(area) {
    if (this.#picks.offered.has(atom("area", area))) this.#go(this.#picks.pick(atom("area", area)));
  }

  /** @param {Picks} picks */
  #show(picks) {
    this.#picks = picks;
    const active = document.activeElement;
    const focus = active?.closest("[data-pick]")?.getAttribute("data-key");
    const { question, captions, sends = false } = this.#asked;
    const glows = new Set(this.#light().values());
    const answers = new Answers(picks, captions, this.rulebook, {
      go: (next) => this.#go(next),
      act: (action) => {
        closeDialogs();
        this.act(action);
      },
      endTurn: this.endTurn,
      each: (verb) => this.#each(verb, picks.made),
    });
    const prompt = question !== null && this.#prompt(question, glows, answers);
    fill(byId("ask"), prompt ? [prompt, this.hand.tray(picks), answers.main()] : []);
    fill(byId("hand"), this.hand.cards(picks));
    fill(byId("closing"), answers.closing(sends));
    byId("dock").classList.toggle("dealing", [...picks.offered].some(isCard) && !glows.has("source"));
    this.#point();
    // The keyboard stays on a stack or a piece while more of its sort can be picked.
    const same = focus && document.querySelector(`[data-key="${CSS.escape(focus)}"]:is(.lit, .tray *)`);
    if (same instanceof HTMLElement) same.focus({ preventScroll: true });
    else if (focus || active?.matches(".outlines :not(.lit, .dear)")) this.refocus();
  }

  /** Marks the next thing to press on the way to a lesson's answer. */
  #point() {
    if (!this.#answer) return;
    const lead = this.#picks.leads.find(({ way }) => way.action === this.#answer);
    const [next] = lead?.left ?? [];
    const isVerbNext = !next || (isCard(next) && this.#picks.verbs.size > 1);
    const wanted = lead ? (isVerbNext ? lead.way.verb : next) : "cancel";
    document.querySelector(`[data-pick="${CSS.escape(wanted)}"]`)?.classList.add("pointed");
    this.board.point(next && areaOf(next));
  }

  /** Lights the board, and says how each area glows. */
  #light() {
    const [picks, dear] = [this.#picks, this.#picks.dear()];
    // Where troops set out from is picked by way of the troops.
    const first = picks.made.filter(isArea).length === 0;
    const sources = picks.leads.filter(({ way }) => way.source);
    const origins = new Set(sources.flatMap(({ way }) => way.steps.flat().find(isArea) ?? []));
    const troops = !sources.some(({ way }) => way.steps.flat().some(isPiece));
    const isOrigin = (/** @type {Atom} */ it) => troops && origins.has(it);
    /** @type {Map<string, Glow>} */
    const areas = new Map();
    for (const it of picks.offered) {
      const area = areaOf(it);
      if (!area) continue;
      if (isArea(it) && !(first && isOrigin(it))) areas.set(area, dear.has(it) ? "dear" : "lit");
      else if (!areas.has(area)) areas.set(area, "source");
    }
    for (const it of picks.made.filter(isArea)) if (!picks.offered.has(it)) areas.set(nameOf(it), "chosen");
    const origin = picks.made.find(isArea);
    /** @type {Map<string, string>} */
    const tags = new Map();
    // An effect that all the actions of a verb have is told once, beside the question.
    const told = new Set(
      [...picks.verbs].filter((verb) => sharedEffect(picks.leads.filter(({ way }) => way.verb === verb))),
    );
    for (const { way, left } of picks.leads) {
      const area = left[0] && isArea(left[0]) && nameOf(left[0]);
      if (area && way.effect && way.effect.length <= LONGEST_TAG && !told.has(way.verb))
        tags.set(area, way.effect);
    }
    this.board.light({
      seat: this.#asked.seat,
      areas,
      tags,
      offered: (area, label) =>
        picks.offered.has(piece(area, label)) || (first && isOrigin(atom("area", area))),
      held: (area, label) =>
        origin === atom("area", area) && isOrigin(origin) ? Infinity : picks.count(piece(area, label)),
    });
    // What cannot be seen cannot be picked. If not all can show, what is in hand does, or else the middle one.
    const named = [...areas.keys()].sort((a, b) => this.board.index(a) - this.board.index(b));
    const middle = named.slice(named.length >> 1).slice(0, 1);
    const { look = [] } = this.#asked;
    const sought = look.length > 0 ? look : [...named, ...middle];
    this.board.include([...sought, ...picks.made.flatMap((it) => areaOf(it) ?? [])]);
    return areas;
  }

  /**
   * One instruction: the question at first, and then what to pick next.
   * @param {string} question
   * @param {Set<Glow>} glows
   * @param {Answers} answers
   */
  #prompt(question, glows, answers) {
    const picks = this.#picks;
    const named = (/** @type {Atom} */ it) => {
      if (sortOf(it) === "verb") return captionOf(this.#asked.captions, it).label;
      return isArea(it) ? this.board.name(nameOf(it)) : nameOf(it);
    };
    // The tray and the hand show the pieces and cards that are picked.
    const trail = [...tally(picks.made.filter((it) => !isPiece(it) && !isCard(it)).map(named)).keys()];
    const wanted = picks.earlier ? this.#wanted(glows) : question;
    const card = picks.earlier && this.rulebook.card(nameOf(picks.made.slice(-1).find(isCard) ?? "card:"));
    const effect =
      picks.earlier && picks.ready.length === 0 && picks.verbs.size === 1 && sharedEffect(picks.leads);
    const cancel = () => this.#show(picks.start);
    const help = () => this.#explain(question, answers);
    return make(
      "div",
      { class: "prompt" },
      make(
        "p",
        { id: "question" },
        termed(this.rulebook, wanted),
        trail.length > 0 && make("small", {}, trail.join(" › "), effect && `: ${effect}`),
        card && make("small", {}, `${card.name}: `, termed(this.rulebook, card.text)),
      ),
      picks.earlier &&
        make("button", { onclick: cancel, "data-pick": "cancel", "data-key": "cancel" }, "Cancel"),
      !picks.earlier && make("button", { id: "explain", onclick: help, title: "Explain this" }, "?"),
    );
  }

  /** @param {Set<Glow>} glows */
  #wanted(glows) {
    const picks = this.#picks;
    const paying = picks.leads.filter(({ left }) => left.some(isCard)).map(({ left }) => left.length);
    const cards = paying.every((count) => count === paying[0]) ? paying[0] : 0;
    const begun = (/** @type {string} */ sort) => picks.made.some((it) => sortOf(it) === sort);
    const wanted = [
      glows.has("lit") && (glows.has("dear") ? "a lit area (dashed costs a card)" : "a lit area"),
      !glows.has("lit") && glows.has("source") && (begun("piece") ? "more pieces" : "a lit piece"),
      paying.length > 0 &&
        (cards > 1
          ? `${cards} ${begun("card") ? "more " : ""}cards`
          : `${begun("card") ? "another" : "a"} card`),
    ].filter((words) => words !== false);
    if (paying.length > 0 && picks.ready.length > 0)
      return "Choose what to do with that, or pick more cards.";
    const purposes = new Set([...picks.verbs].map((verb) => captionOf(this.#asked.captions, verb).cards));
    const [purpose] = paying.length > 0 && purposes.size === 1 ? purposes : [];
    if (wanted.length > 0) return `Pick ${list(wanted, "disjunction")}${purpose ? ` ${purpose}` : ""}.`;
    return picks.leads.length === 1 ? "Confirm, or cancel." : "Choose one.";
  }

  /**
   * The detail behind the question, the meaning of each term on the screen, and the answers that only spare mails.
   * @param {string} question
   * @param {Answers} answers
   */
  #explain(question, answers) {
    const { detail, outlook = [] } = this.#asked;
    const shown = ["coach", "ask", "hand"].map((id) => byId(id).innerText);
    const minor = answers.minor();
    const fought = (this.board.position?.battle?.sides ?? []).map(({ seat, committed }) =>
      committed.length > 0 ? `${this.board.stage.seats[seat].name}: ${committed.join(", ")}.` : "",
    );
    const sheet = dialog(
      question,
      [detail, ...fought, outlook.join(" ")].map((words) => words !== "" && says(words)),
      definitions(this.rulebook, [...shown, detail].join(" ")),
      (minor.length > 0 && [
        make("h2", {}, "For later: answers given in advance"),
        make("div", { class: "answers" }, minor),
      ]) ||
        [],
    );
    // It is read from the top, and its only other buttons are at the foot.
    sheet.querySelector("button")?.focus();
    sheet.scrollTop = 0;
  }

  /**
   * Takes one verb's action for each of some pieces, for as long as it is offered.
   * @param {Atom} verb
   * @param {Atom[]} pieces
   */
  async #each(verb, pieces) {
    for (const it of pieces) {
      const action = this.#picks.start.pick(verb, it).ready[0]?.action;
      if (!action || !(await this.act(action))) return;
    }
  }
}
