// One game's screen. It shows the view that it is given, and turns the player's picks into calls.
import { Asking, UNASKED } from "./asking.js";
import { Board } from "./board.js";
import { clock } from "./clock.js";
import { button, says } from "./dialog.js";
import { byId, fill, make, set } from "./dom.js";
import { attempt, faultOf } from "./faults.js";
import { Film } from "./film.js";
import { home, keyOf } from "./home.js";
import { layout } from "./layout.js";
import { typingDialog } from "./menu.js";
import { Notes } from "./notes.js";
import { notices, orders } from "./notices.js";
import { showPane } from "./panels.js";
import { isDeciding, showPast, showPresent } from "./panes.js";
import { Playback } from "./playback.js";
import { spend } from "./presses.js";
import { refused } from "./refusals.js";
import { Rulebook } from "./rulebook.js";
import { curtain, nextStep } from "./step.js";
import { Story, isTheirs } from "./story.js";
import { Talk } from "./talk.js";
import { explainBoard, hideTip } from "./tips.js";
import { call } from "./transport.js";

/** @import { Position } from "./film.js" */
/** @import { Command, Frame, Constants, GameCall, Loose, Move, PageView } from "./types.js" */
/** @typedef {Loose<Command> & Partial<Pick<GameCall, "side" | "position" | "steps" | "via">>} Fields */

/** How many steps and remarks the other players have made. */
const theirs = (/** @type {PageView} */ view) => view.story.filter((it) => isTheirs(view, it)).length;

export class Game {
  #busy = false;
  #left = new AbortController();
  /** @type {Playback | null} */
  #playback = null;
  /** @type {string[]} What the program has told of since the player last acted. */
  #notices = [];
  /** When the view arrived. */
  #arrived = 0;
  /** The list's row on this game when the screen last caught up with it. */
  #listed = "";
  /** How many of the other players' steps and remarks have been shown to the player. */
  #seen;
  /** @type {PageView | null} The last view that was drawn as it stands. */
  #presented = null;
  #notesChanged = "";
  /** @type {Promise<unknown>} The last call. Each waits for the one before, so that answers come in order. */
  #last = Promise.resolve();

  /**
   * All that a game's screen needs.
   * @param {string} game
   * @returns {Promise<PageView>}
   */
  static look(game) {
    return call("game", { game, do: "look", steps: true });
  }

  /**
   * @param {HTMLElement} page
   * @param {PageView} view
   * @param {() => void} changed
   */
  constructor(page, view, changed) {
    this.view = view;
    this.key = keyOf(view);
    this.changed = changed;
    this.constants = /** @type {Constants} */ (view.constants);
    this.stage = this.constants.stage;
    this.rulebook = new Rulebook(this.constants.topics, this.constants.glossary);
    this.story = new Story(this.stage);
    this.talk = new Talk(view, () => this.say());
    this.notes = Notes.of(view);
    this.notes.heard = (answer) => this.#left.signal.aborted || this.#heardOfNotes(answer);
    this.#seen = theirs(view) - view.unseen;
    fill(page, layout(this));
    /** @type {Board} */
    this.board = new Board(byId("map"), this.stage, {
      tap: (spot, target) => this.#busy || this.asking.tap(spot, target),
      lift: (spot) => !this.#busy && this.asking.lift(spot),
      drop: (area) => this.asking.drop(area),
    });
    /** @type {Asking} */
    this.asking = new Asking(
      this.board,
      this.rulebook,
      (action) => this.act(action),
      (action) => this.endTurn(action),
    );
    explainBoard(this.board, this.rulebook, (area) => (this.#playback ? [] : this.view.area_notes[area]));
    const { signal } = this.#left;
    addEventListener("keydown", (event) => this.#key(event), { signal });
    document.addEventListener("visibilitychange", () => this.#markSeen(), { signal });
    clock.addEventListener("tick", () => this.view.time_left && this.#quietly({ do: "look" }), { signal });
    addEventListener("beforeunload", (event) => this.talk.atRisk && event.preventDefault(), { signal });
    this.#arrive(view);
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
   * @param {Fields} fields
   * @returns {Promise<PageView>}
   */
  #call(fields) {
    const answer = this.#last.then(() => call("game", { game: this.key, ...fields }));
    this.#last = answer.catch(() => {});
    return answer;
  }

  /**
   * Makes a call on the position that is shown, puts any question that it raises, and shows what comes of it.
   * @param {Fields} fields
   * @param {boolean} moving False for a call that changes nothing on the table, which leaves the picks alone.
   * @returns {Promise<PageView | null>} `null` if nothing was done.
   */
  async ask(fields, moving = true) {
    if (moving && this.#busy) return null;
    const before = this.view;
    const position = moving && fields.do !== "look" ? before.position : null;
    let view;
    try {
      if (moving) this.#work(true);
      view = await this.#call({ position, ...fields });
      if (moving && !view.lately && theirs(view) > this.#seen) {
        const { lately, notices: more } = await this.#call({ do: "look", steps: true });
        view = { ...view, lately, notices: [...view.notices, ...more] };
      }
    } catch (error) {
      if (moving) this.#work(false);
      if (this.#left.signal.aborted) return null;
      const answer = await refused(this, faultOf(error), fields);
      if (!answer && fields.do === "act" && !this.#left.signal.aborted && !this.#playback) this.#question();
      return answer;
    }
    if (moving) this.#work(false);
    if (this.#left.signal.aborted) return view;
    if (fields.do === "act") this.#notices = [];
    if (moving) this.#arrive(view);
    else this.#refresh(view);
    return view;
  }

  /**
   * Makes a call that the player did not ask for. If it fails, the poll says what is wrong.
   * @param {Fields} fields
   */
  #quietly(fields) {
    this.#call(fields).then((view) => this.#left.signal.aborted || this.#refresh(view), faultOf);
  }

  /** @param {boolean} busy */
  #work(busy) {
    this.#busy = busy;
    if (!this.#left.signal.aborted) set(byId("game"), { "aria-busy": busy && "true" });
  }

  /**
   * Makes a call that signs an entry, with whatever is in the talk box.
   * @param {Extract<Fields, { do: "act" | "end" | "reveal" }>} fields
   */
  async sign(fields) {
    const say = this.talk.text;
    const view = await this.ask({ ...fields, say });
    if (view && say) this.talk.signed(say);
    if (view && say && !this.#left.signal.aborted) this.#showNotices();
    return view;
  }

  /** @param {string} action */
  async act(action) {
    spend();
    const [fighting, { turn }] = [this.board.position?.battle, this.view];
    const view = await this.sign({ do: "act", action });
    // The bot answers unasked where there is no turn to look over first.
    const settled = fighting || view?.turn === turn || view?.over || !view?.can_undo;
    if (view?.practice && ["send", "reveal"].includes(view.next.step) && settled) await this.handOver();
    return view;
  }

  /**
   * Takes the action that ends the turn, and presses the button that then sends it.
   * @param {string} action
   */
  async endTurn(action) {
    const view = await this.act(action);
    if (view && view === this.view && view.next.step === "send") document.getElementById("onward")?.click();
  }

  /** Signs what is in the talk box, whoever's move it is, and says whether nothing is left there to send. */
  async say() {
    const { text, standsAlone } = this.talk;
    if (!text || !standsAlone) return true;
    const view = await this.ask({ do: "say", text });
    if (view) this.talk.signed(text);
    return Boolean(view);
  }

  /**
   * Makes a call by which the turn leaves. Whatever is in the talk box goes with it.
   * @param {Fields} fields
   */
  async depart(fields) {
    return (await this.say()) ? this.ask(fields) : null;
  }

  /** Records that the turn has left the page, even if the game's screen is busy or closed by now. */
  handedOut() {
    return attempt(async () => {
      const view = await this.#call({ do: "sent" });
      if (this.#left.signal.aborted) await home.refresh(false);
      else if (view.position === this.view.position) this.#arrive(view);
    });
  }

  /** Lets the bots or the solitaire opponent answer. */
  handOver() {
    return this.ask({ do: "send", form: "log", steps: true });
  }

  undo() {
    if (!this.#playback && !this.asking.cancel() && this.view.can_undo) this.takeBack(false);
  }

  /** @param {boolean} all */
  async takeBack(all) {
    const view = await this.ask({ do: "undo", all });
    if (view) this.talk.takeBack(view);
  }

  /** Looks again if the list shows that the game has been changed from elsewhere. */
  keepUp() {
    const listed = home.list.games.find((it) => keyOf(it) === this.key);
    const known = JSON.stringify([listed, home.tidings.get(this.view.game)]);
    if (!listed || this.#busy || home.asked < this.#arrived || known === this.#listed) return;
    const first = this.#listed === "";
    this.#listed = known;
    const { position, unsent, delivery } = this.view;
    const isCarriedOn = JSON.stringify(listed.relay) !== JSON.stringify(this.view.relay);
    if (
      listed.position !== position ||
      listed.unsent !== unsent ||
      listed.delivery !== delivery ||
      isCarriedOn
    )
      this.#catchUp();
    else this.#refresh({ ...this.view, reminders: listed.reminders, notices: [] });
    if (listed.notes_changed === this.#notesChanged) return;
    this.#notesChanged = listed.notes_changed;
    if (!first || this.notes.isOpen) this.notes.sync();
  }

  /** Looks again without making the screen busy, which would lose whatever the player pressed meanwhile. */
  async #catchUp() {
    /** @type {Fields} */
    const look = { do: "look", steps: true };
    const view = await this.#call(look).catch((error) =>
      this.#left.signal.aborted ? null : refused(this, faultOf(error), look).then(() => null),
    );
    if (!view || this.#left.signal.aborted) return;
    // The answer to what the player has asked for since is newer than this one.
    if (this.#busy) this.#notices.push(...view.notices);
    else this.#arrive(view);
  }

  watchAgain() {
    return attempt(async () => {
      const view = await this.#call({ do: "look", steps: true });
      if (!this.#left.signal.aborted) this.#arrive(view, true);
    });
  }

  /** @param {PageView | null} view */
  #heardOfNotes(view) {
    this.#refresh({ ...this.view, notes: (view ?? this.view).notes, notices: view?.notices ?? [] });
  }

  /**
   * Takes from a view what can change while the table stays the same.
   * @param {PageView} view
   */
  #refresh({ notes, away, reminders, time_left, overdue, notices: told }) {
    Object.assign(this.view, { notes, away, reminders, time_left, overdue });
    this.#notices.push(...told);
    this.#showNotices();
    byId("notes").classList.toggle("noted", notes !== "");
  }

  /** Tells the program that the player has been shown the game as it stands, if that is so. */
  #markSeen() {
    const { view } = this;
    if (document.hidden || this.#playback || view !== this.#presented) return;
    this.#seen = theirs(view);
    if (view.unseen > 0 || view.reminders.unread_talk > 0)
      this.#quietly({ do: "seen", position: view.position });
    view.unseen = 0;
  }

  /**
   * Shows a view, after playing out what the others did in it that the player has not seen.
   * @param {PageView} view
   * @param {boolean} again Whether the player has asked to see the others' last turn.
   */
  #arrive(view, again = false) {
    const before = this.view;
    // A new practice game has the address of the one that it replaces, and needs a screen of its own.
    if (view.game !== before.game) return void dispatchEvent(new HashChangeEvent("hashchange"));
    const same = view.position === before.position && view.next.step === before.next.step;
    [this.view, this.#arrived] = [view, performance.now()];
    this.#notices.push(...view.notices);
    this.changed();
    if (same && !again && this.board.position && (this.#playback || view.choices.length > 0)) {
      if (this.#presented === before) this.#presented = view;
      this.#showOrders();
      return this.#showNotices();
    }
    this.#playback?.cancel();
    this.#playback = null;
    // After a fork, the others' steps may be new although there are no more of them.
    const unseen = Math.max(theirs(view) - this.#seen, same ? 0 : view.unseen);
    const unfold = () => this.#unfold(again ? Infinity : unseen, view.entries > before.entries);
    const changing =
      view.next.step === "change_places" && (before.viewer !== view.viewer || !this.board.position);
    if (changing) curtain(view, () => this.#left.signal.aborted || unfold());
    else unfold();
  }

  /**
   * @param {number} unseen How many of the others' latest steps to play out.
   * @param {boolean} fresh Whether it follows from the position now shown.
   */
  #unfold(unseen, fresh) {
    const { view } = this;
    const film = view.lately && new Film(this.stage, view.lately);
    const frames = film?.frames ?? [];
    const steps = frames.flatMap((it, at) => (at > 0 && isTheirs(view, it) ? [at] : []));
    const first = steps[Math.max(0, steps.length - unseen)];
    // A single step needs no playing: it is animated, and told beside the question.
    if (!film || first === undefined || (unseen === 1 && first === film.last)) {
      return this.#present(fresh ? view.now.frames[0].moves.toReversed() : null);
    }
    for (const id of ["orders", "lately", "notices"]) fill(byId(id));
    set(byId("undo"), { "aria-disabled": "true" });
    this.asking.ask(UNASKED);
    showPane("dock");
    const show = (/** @type {Position} */ position, /** @type {Frame[]} */ played) =>
      showPast(this, film, position, played, frames[first]);
    this.#playback = new Playback(film, first, show, () => {
      this.#playback = null;
      this.#present(null);
    });
    this.asking.refocus();
  }

  /**
   * Shows the game as it stands, and what the player is to do.
   * @param {Move[] | null} moves
   */
  #present(moves) {
    const { view } = this;
    showPresent(this, moves);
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
    this.#refresh({ ...view, notices: [] });
    byId("dock").scrollTop = 0;
    this.asking.refocus();
    this.#presented = view;
    this.#markSeen();
  }

  #question() {
    const { view } = this;
    const setting = {
      seat: view.viewer ?? -1,
      outlook: view.battle_outlook,
      sends: !view.practice && !view.alone,
    };
    this.asking.ask({ ...(isDeciding(view) ? view : UNASKED), ...setting });
    set(byId("undo"), { "aria-disabled": String(!view.can_undo) });
  }

  #showOrders() {
    fill(byId("orders"), this.#playback ? [] : orders(this));
  }

  #showNotices() {
    this.#notices.push(...(home.tidings.get(this.view.game) ?? []));
    home.tidings.delete(this.view.game);
    const [shown, wanted] = [byId("notices"), make("div", { id: "notices" })];
    fill(wanted, this.#playback ? [] : notices(this, this.#notices));
    // A button that is replaced between a press and its release is never clicked.
    if (!shown.isEqualNode(wanted)) shown.replaceWith(wanted);
  }
}
