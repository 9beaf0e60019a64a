// Putting the question to the player: what is lit on the board, the buttons, and the hand.
import { byId, capital, fill, list, make, tally } from "./dom.js";
import { Hand } from "./hand.js";
import { rule } from "./panels.js";
import { Picks, areaOf, atom, isArea, isCard, isPiece, nameOf, piece, sortOf } from "./picks.js";
import { explained, hideTip, showTip } from "./tips.js";

/** @import { Board, Glow, Spot } from "./board.js" */
/** @import { Atom } from "./picks.js" */
/** @import { Rulebook } from "./rulebook.js" */
/** @import { Caption, PlainChoice } from "./types.js" */
/**
 * @typedef {{ seat: number, hand: string[], question: string | null, choices: PlainChoice[] }} Question
 */

export class Asking {
  /** @type {Question} */
  #asked = { seat: 0, hand: [], question: null, choices: [] };
  #picks = Picks.of([]);
  #unfolded = false;

  /**
   * @param {Board} board
   * @param {Rulebook} rulebook
   * @param {Caption[]} captions
   * @param {(action: string) => Promise<unknown>} act It gives nothing if the action was not taken.
   */
  constructor(board, rulebook, captions, act) {
    this.board = board;
    this.rulebook = rulebook;
    this.captions = captions;
    this.act = act;
    this.hand = new Hand(board, rulebook, (picks) => this.#go(picks));
  }

  /** @param {Question} asked */
  ask(asked) {
    this.#asked = asked;
    this.hand.deal(asked.seat, asked.hand);
    this.#show(Picks.of(asked.choices));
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
    const focus = document.activeElement?.closest("[data-pick]")?.getAttribute("data-key");
    const { question } = this.#asked;
    const glows = new Set(this.#light().values());
    fill(
      byId("ask"),
      question === null ? [] : [this.#prompt(question, glows), this.hand.tray(picks), ...this.#buttons()],
    );
    fill(byId("hand"), this.hand.cards(picks));
    byId("dock").classList.toggle("dealing", [...picks.offered].some(isCard) && !glows.has("source"));
    if (!focus) return;
    const same = document.querySelector(`[data-key="${CSS.escape(focus)}"]`);
    (same instanceof HTMLElement ? same : byId("ask")).focus({ preventScroll: true });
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
    this.board.light({
      seat: this.#asked.seat,
      areas,
      offered: (area, label) =>
        picks.offered.has(piece(area, label)) || (first && isOrigin(atom("area", area))),
      held: (area, label) =>
        origin === atom("area", area) && isOrigin(origin) ? Infinity : picks.count(piece(area, label)),
    });
    const named = [...areas.keys()];
    // What cannot be seen cannot be picked, but a map that moves under a dragged piece would be worse.
    this.board.include([...named, ...picks.made.flatMap((it) => areaOf(it) ?? [])]);
    return areas;
  }

  /** @param {Atom} verb */
  #caption(verb) {
    const word = nameOf(verb);
    const caption = this.captions.find((it) => it.verb === word);
    return caption ?? { verb: word, label: capital(word), gloss: "", minor: false };
  }

  /**
   * @param {string} question
   * @param {Set<Glow>} glows
   */
  #prompt(question, glows) {
    const picks = this.#picks;
    // Where there are several sorts of action to choose from, their buttons say enough.
    const open = !picks.earlier && picks.buttons().filter(({ more }) => more).length > 1;
    const paying = picks.leads.filter(({ left }) => left.some(isCard)).map(({ left }) => left.length);
    const cards = paying.length > 0 && paying.every((count) => count === paying[0]) ? paying[0] : 0;
    const begun = (/** @type {string} */ sort) => picks.made.some((it) => sortOf(it) === sort);
    const uses = new Set(picks.leads.filter(({ left }) => left.some(isPiece)).map(({ way }) => way.verb));
    const purpose = uses.size === 1 ? ` to ${nameOf([...uses][0])}` : "";
    const wanted = [
      glows.has("lit") && (glows.has("dear") ? "a lit area (a dashed one costs a card)" : "a lit area"),
      glows.has("source") && (begun("piece") ? "more pieces" : `a lit piece${purpose}`),
      paying.length > 0 &&
        (cards > 1
          ? `${cards} ${begun("card") ? "more " : ""}cards`
          : `${begun("card") ? "another" : "a"} card`),
    ].filter((words) => words !== false);
    const named = (/** @type {Atom} */ it) =>
      sortOf(it) === "verb" ? this.#caption(it).label : isArea(it) ? this.board.name(nameOf(it)) : nameOf(it);
    const trail = [...tally(picks.made.map(named))].map(([name, count]) =>
      count > 1 && !picks.made.some((it) => isArea(it) && named(it) === name) ? `${count} ${name}` : name,
    );
    const onclick = () => this.#show(picks.start);
    return make(
      "div",
      { class: "prompt" },
      picks.earlier
        ? make(
            "p",
            { class: "trail" },
            make("b", {}, trail.join(" › ")),
            make("button", { onclick, "data-pick": "cancel", "data-key": "cancel" }, "Cancel"),
          )
        : make("p", { id: "question" }, question, trail.length > 0 && make("b", {}, ` ${list(trail)}:`)),
      wanted.length > 0 && !open && make("p", { class: "wanted" }, `Pick ${list(wanted, "disjunction")}.`),
    );
  }

  #buttons() {
    const picks = this.#picks;
    /** @type {(atoms: Atom[], look: string | false, onclick: () => void, ...words: (Node | string | false)[]) => HTMLElement} */
    const button = (atoms, look, onclick, ...words) => {
      const [name, key] = [atoms.at(-1), atoms.join(" ")];
      const element = make("button", { class: look, "data-pick": name, "data-key": key, onclick }, words);
      return explained(element, rule(this.rulebook, capital(nameOf(atoms[0]))));
    };
    const area = picks.made.filter(isPiece).map(areaOf)[0];
    // Once pieces are in hand, the board shows where they can go.
    const aiming = Boolean(area) && [...picks.offered].some(isArea);
    const all = picks.buttons().map((it) => ({ ...it, ...this.#caption(it.verb), verb: it.verb }));
    const draw = (/** @type {(typeof all)[0]} */ { verb, label, gloss, action, options, more }) => {
      const small = gloss !== "" && make("small", {}, gloss);
      const option = (/** @type {Atom} */ it) =>
        button([verb, it], false, () => this.#go(picks.pick(verb, it)), capital(nameOf(it)));
      const lone = picks.verbs.size === 1 || picks.count(verb) > 0;
      const look = Boolean(picks.earlier) && !aiming && "primary";
      return [
        action !== undefined && button([verb], look, () => this.act(action), label, small),
        action === undefined &&
          more &&
          !lone &&
          button([verb], "onward", () => this.#go(picks.pick(verb)), `${label}…`, small),
        options.length > 0 &&
          make(
            "div",
            { class: "options", role: "group", "aria-label": label },
            !picks.count(verb) && make("span", {}, label),
            options.map(option),
          ),
      ];
    };
    const rest = area && !picks.made.some(isArea) ? picks.most(area) : [];
    const everyone = () => this.#go(picks.pick(...rest));
    const minor = all.filter((it) => it.minor && !picks.earlier);
    const ontoggle = (/** @type {ToggleEvent} */ { newState }) => (this.#unfolded = newState === "open");
    const main = all.filter((it) => !minor.includes(it));
    return [
      make(
        "div",
        { class: "answers" },
        rest.length > 0 &&
          make("button", { "data-pick": "all", "data-key": "all", onclick: everyone }, "All of them"),
        main.flatMap((it) => draw({ ...it, more: it.more && !aiming })),
        picks.several().map((verb) => {
          const label = `${this.#caption(verb).label} each`;
          return button([verb], false, () => this.#each(verb, picks.made), label);
        }),
      ),
      minor.length > 0 &&
        make(
          "details",
          { open: this.#unfolded, ontoggle },
          make("summary", { "data-pick": "minor", "data-key": "minor" }, "Shortcuts, for fewer mails"),
          make("div", { class: "answers" }, minor.flatMap(draw)),
        ),
    ];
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
