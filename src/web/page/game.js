// One game's screen. It shows the view that it is given, and turns the player's picks into calls.
import { Asking } from "./asking.js";
import { Board } from "./board.js";
import { recall, remember } from "./device.js";
import { button, choose, says, toast } from "./dialog.js";
import { byId, fill, make, set } from "./dom.js";
import { attempt, explain, faultOf } from "./faults.js";
import { Film } from "./film.js";
import { home, keyOf } from "./home.js";
import { layout } from "./layout.js";
import { typingDialog } from "./menu.js";
import { forecast, lately, notices, orders } from "./notices.js";
import { banner, battlePanel, seatPanel, showPane, track } from "./panels.js";
import { Playback } from "./playback.js";
import { mayAbandon } from "./receiving.js";
import { Rulebook } from "./rulebook.js";
import { curtain, nextStep } from "./step.js";
import { Story, isTheirs, tells } from "./story.js";
import { explainBoard, hideTip } from "./tips.js";
import { call } from "./transport.js";
import { plain } from "./words.js";

/** @import { Frame, Move, Position } from "./film.js" */
/** @import { Furniture, View } from "./shapes.js" */

export class Game {
  #busy = false;
  #left = new AbortController();
  /** @type {Playback | null} */
  #playback = null;
  /** @type {string[]} What the program has told of since the player last acted. */
  #notices = [];
  /** When the view arrived. */
  #arrived = 0;
  /** The shelf's line on this game when the screen last caught up with it. */
  #listed = "";

  /**
   * All that a game's screen needs.
   * @param {string} game
   * @returns {Promise<View>}
   */
  static look(game) {
    return call("game", { game, do: "look", steps: true });
  }

  /**
   * @param {HTMLElement} page
   * @param {View} view
   * @param {() => void} changed
   */
  constructor(page, view, changed) {
    this.view = view;
    this.key = keyOf(view);
    this.changed = changed;
    this.furniture = /** @type {Furniture} */ (view.furniture);
    this.stage = this.furniture.stage;
    this.rulebook = new Rulebook(this.furniture.topics);
    this.story = new Story(this.stage);
    fill(page, layout(this));
    /** @type {Board} */
    this.board = new Board(byId("map"), this.stage, {
      tap: (spot, target) => this.#busy || this.asking.tap(spot, target),
      lift: (spot) => !this.#busy && this.asking.lift(spot),
      drop: (area) => this.asking.drop(area),
    });
    /** @type {Asking} */
    this.asking = new Asking(this.board, this.rulebook, this.furniture.captions, (action) =>
      this.act(action),
    );
    explainBoard(this.board, this.rulebook, (area) => (this.#playback ? [] : this.view.area_notes[area]));
    addEventListener("keydown", (event) => this.#key(event), { signal: this.#left.signal });
    this.#arrive(view, Number(recall(`seen ${view.game}`)));
  }

  leave() {
    this.#left.abort();
    this.#playback?.cancel();
    hideTip();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const typing = event.target instanceof Element && event.target.closest("input, textarea, dialog");
    if (typing || event.altKey) return;
    if (event.key === "Escape" && this.#playback) this.#playback.end();
    else if (event.key === "Escape") this.asking.back();
    else if (event.key === (event.ctrlKey || event.metaKey ? "z" : "u")) this.undo();
  }

  /**
   * Makes a call on the position that is shown, puts any question that it raises, and shows what comes of it.
   * @param {{ do: string } & Record<string, unknown>} fields
   * @param {boolean} moving False for a call that changes nothing on the table, which leaves the picks alone.
   * @returns {Promise<View | null>} `null` if nothing was done.
   */
  async ask(fields, moving = true) {
    if (moving && this.#busy) return null;
    const [before, game] = [this.view, this.key];
    const position = moving && fields.do !== "look" ? before.position : null;
    try {
      if (moving) this.#work(true);
      /** @type {View} */
      let view = await call("game", { game, position, ...fields });
      const theirs = view.story.some((it) => isTheirs(view, it) && (it.entry ?? 0) > before.entries);
      if (moving && theirs && !view.lately) view = { ...view, lately: (await Game.look(game)).lately };
      if (this.#left.signal.aborted) return view;
      if (fields.do === "act") this.#notices = [];
      if (moving) this.#arrive(view, before.entries);
      else this.#file(view);
      return view;
    } catch (error) {
      if (moving) this.#work(false);
      return await this.#refused(faultOf(error), fields);
    } finally {
      if (moving) this.#work(false);
    }
  }

  /** @param {boolean} busy */
  #work(busy) {
    this.#busy = busy;
    if (!this.#left.signal.aborted) set(byId("game"), { "aria-busy": busy && "true" });
  }

  /**
   * @param {import("./transport.js").Fault} fault
   * @param {{ do: string }} fields
   */
  async #refused(fault, fields) {
    if (this.#left.signal.aborted) return null;
    if (fault.remedy === "confirm") {
      const yes = (await choose("Are you sure?", [says(fault.cause)], [["Yes", "danger"]], "No")) === 0;
      if (yes) return this.ask({ ...fields, confirmed: true });
    } else if (fault.remedy === "look_again") {
      toast("The game had moved on, so nothing was done. This is how it stands.");
      await this.ask({ do: "look", steps: true });
      return null;
    } else {
      const abandon = async () => (await mayAbandon()) && this.ask({ ...fields, abandon: true });
      explain(fault, fault.remedy === "choose_branch" && button("Take their version…", abandon));
    }
    if (fields.do === "act") this.#question();
    return null;
  }

  /** @param {string} action */
  async act(action) {
    const [talk, fighting] = [/** @type {HTMLInputElement} */ (byId("talk")), this.board.position?.battle];
    const view = await this.ask({ do: "act", action, say: talk.value.trim() || null });
    if (view) talk.value = "";
    // The bot answers unasked where there is no turn to look over first.
    const settled = fighting || view?.turn === 0 || !view?.can_undo;
    if (view?.practice && view.next.step === "send" && settled) await this.handOver();
    return view;
  }

  /** Signs what is in the talk box, whoever's move it is. */
  async say() {
    const talk = /** @type {HTMLInputElement} */ (byId("talk"));
    if (talk.value.trim() && (await this.ask({ do: "say", text: talk.value.trim() }))) talk.value = "";
  }

  /** Lets the bots or the solitaire opponent answer. */
  handOver() {
    return this.ask({ do: "send", form: "log", steps: true });
  }

  undo() {
    if (!this.#playback && !this.asking.cancel() && this.view.can_undo) this.ask({ do: "undo" });
  }

  /** Looks again if the shelf shows that the game has been changed from elsewhere. */
  keepUp() {
    const listed = home.shelf.games.find((it) => keyOf(it) === this.key);
    if (!listed || this.#busy || home.asked < this.#arrived || JSON.stringify(listed) === this.#listed)
      return;
    this.#listed = JSON.stringify(listed);
    const { position, unsent } = this.view;
    if (listed.position !== position || listed.unsent !== unsent) this.ask({ do: "look", steps: true });
    else this.#showNotices();
  }

  watchAgain() {
    attempt(async () => {
      const view = await Game.look(this.key);
      if (!this.#left.signal.aborted) this.#arrive(view, 0, true);
    });
  }

  /** @param {View} view */
  #file({ notes, away, notices: told }) {
    Object.assign(this.view, { notes, away });
    this.#notices.push(...told);
    this.#showNotices();
    byId("notes").classList.toggle("noted", notes !== "");
  }

  /**
   * Shows a view, after playing out what the others did in it that is new.
   * @param {View} view
   * @param {number} seen How many entries the player has seen.
   */
  #arrive(view, seen, again = false) {
    const before = this.view;
    const same = view.position === before.position && view.next.step === before.next.step;
    [this.view, this.#arrived] = [view, performance.now()];
    this.#notices.push(...view.notices);
    remember(`seen ${view.game}`, String(view.entries));
    this.changed();
    if (same && !again && this.board.position && (this.#playback || view.choices.length > 0)) {
      this.#showOrders();
      return this.#showNotices();
    }
    this.#playback?.cancel();
    this.#playback = null;
    const unfold = () => this.#unfold(seen, again, view.entries > before.entries);
    const changing =
      view.next.step === "change_places" && (before.viewer !== view.viewer || !this.board.position);
    if (changing) curtain(view, () => this.#left.signal.aborted || unfold());
    else unfold();
  }

  /**
   * @param {number} seen
   * @param {boolean} again Whether the player has asked to see it.
   * @param {boolean} fresh Whether it follows from the position now shown.
   */
  #unfold(seen, again, fresh) {
    const { view } = this;
    const film = view.lately && new Film(this.stage, view.lately);
    const frames = film?.frames ?? [];
    const first = frames.findIndex((it, at) => at > 0 && isTheirs(view, it) && (it.entry ?? 0) > seen);
    const answered = !this.board.position && seen === 0 && (view.can_undo || view.over);
    // A single step needs no playing: it is animated, and told beside the question.
    if (!film || first < 0 || (!again && (answered || first === film.last))) {
      return this.#present(fresh ? view.now.frames[0].moves.toReversed() : null);
    }
    for (const id of ["orders", "lately", "notices", "forecast"]) fill(byId(id));
    set(byId("undo"), { "aria-disabled": "true" });
    this.asking.ask({ seat: view.viewer ?? 0, hand: [], question: null, choices: [] });
    this.#whose("What happened", frames[first].seat);
    showPane("dock");
    const show = (/** @type {Position} */ position, /** @type {Frame[]} */ played) => {
      const last = played.at(-1);
      this.#table(position, film.traces(played), last?.moves ?? null);
      this.#whose("What happened", (last ?? frames[first]).seat);
      const told = played.findLast(({ entry }) => entry)?.entry ?? (frames[first].entry ?? 1) - 1;
      this.story.show(view.story.slice(0, view.story.findIndex(({ entry }) => entry === told) + 1));
      this.board.seek(position.battle ? [position.battle.area] : (last?.places ?? []));
    };
    this.#playback = new Playback(film, first, show, () => {
      this.#playback = null;
      this.#present(null);
    });
    this.#refocus();
  }

  /**
   * @param {Position} position
   * @param {string} traces
   * @param {Move[] | null} moves
   * @param {string[]} outlook
   */
  #table(position, traces, moves, outlook = []) {
    const { stage, rulebook, view } = this;
    const player = (/** @type {number} */ seat) =>
      seat === view.viewer ? "you" : (view.players[seat].name ?? (view.solo ? `level: ${view.solo}` : ""));
    this.board.show(position, traces, moves);
    fill(byId("headline"), position.headline);
    fill(byId("battle"), battlePanel(stage, position.battle, outlook));
    fill(
      byId("tracks"),
      position.tracks.map((it) => track(it, rulebook)),
    );
    fill(
      byId("seats"),
      position.seats.map((panel, seat) =>
        seatPanel(stage.seats[seat], panel, rulebook, { player: player(seat), cards: seat !== view.viewer }),
      ),
    );
  }

  /** @type {(words: string, seat: number) => void} */
  #whose = (words, seat) => {
    fill(byId("whose"), banner(this.stage.seats[seat], make("bdi", {}, words)));
  };

  /**
   * Shows the game as it stands.
   * @param {Move[] | null} moves
   */
  #present(moves) {
    const { view } = this;
    const film = new Film(this.stage, view.now);
    const [position, opening, story] = [
      film.position(0),
      !this.board.position,
      [...view.story, ...view.foreseen],
    ];
    this.#table(position, film.traces(film.frames), moves, view.battle_outlook);
    for (const id of ["forecast", "tabbed-forecast"]) fill(byId(id), forecast(view));
    this.story.show(story);
    const deciding = ["decide", "change_places"].includes(view.next.step);
    const state = view.over
      ? "Game over"
      : deciding
        ? "Your move"
        : view.next.step === "send"
          ? "Ready to send"
          : "Waiting";
    this.#whose(state, view.viewer ?? 0);

    const last = story.findLast(tells);
    fill(byId("lately"), lately(this));
    fill(
      byId("spoken"),
      [...(last?.lines ?? []), deciding ? plain(view.question ?? "") : view.standing].join(" "),
    );
    this.board.seek(position.battle ? [position.battle.area] : film.frames[0].places.slice(-2), !opening);
    this.#question();
    fill(byId("step"), nextStep(this));
    if (!view.choices_complete)
      byId("step").append(
        says(
          "There are too many actions to offer them all. ",
          button("Type one", () => typingDialog(this), "link"),
        ),
      );
    this.#showOrders();
    this.#file({ ...view, notices: [] });
    byId("talk").hidden = Boolean(view.alone || view.practice || (view.over && view.format === 1));
    byId("again").hidden = !view.story.some((it) => isTheirs(view, it) && tells(it));
    byId("dock").scrollTop = 0;
    this.#refocus();
  }

  #question() {
    const { viewer, question, choices, next, can_undo } = this.view;
    const deciding = ["decide", "change_places"].includes(next.step);
    const hand = this.board.position?.seats[viewer ?? -1]?.hand ?? [];
    this.asking.ask({
      seat: viewer ?? 0,
      hand,
      question: deciding ? question : null,
      choices: deciding ? choices : [],
    });
    set(byId("undo"), { "aria-disabled": String(!can_undo) });
  }

  /** The keyboard goes on from where the next thing is asked, if what it was on is gone. */
  #refocus() {
    if (document.activeElement !== document.body && !document.activeElement?.closest("#ask, #hand")) return;
    (document.getElementById(this.#playback ? "skip" : "onward") ?? byId("ask")).focus({
      preventScroll: true,
    });
  }

  #showOrders() {
    fill(byId("orders"), this.#playback ? [] : orders(this));
  }

  #showNotices() {
    fill(byId("notices"), this.#playback ? [] : notices(this, this.#notices));
  }
}
