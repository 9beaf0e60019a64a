// A game's private notes. They are stored while they are typed, and are a draft until the program has them.
import { aside, button, closeDialogs, dialog, field, form, row, submit } from "./dialog.js";
import { fill, make } from "./dom.js";
import { faultOf, faultWords } from "./faults.js";
import { keyOf } from "./home.js";
import { saveSurely } from "./saving.js";
import { call, program } from "./transport.js";
import { sentence } from "./words.js";

/** @import { Fault } from "./transport.js" */
/** @import { PageView } from "./types.js" */

/** The pause in typing after which the notes are stored. */
const PAUSE_MS = 300;
const HINT = "They are saved as you type. They stay on this device and in your backup, and are never sent.";

/** @type {Map<string, Notes>} They outlast a game's screen, since a draft may still be on its way. */
const opened = new Map();

export class Notes {
  /** @type {Fault | null} Why the draft could not be stored. */
  fault = null;
  /** @type {(view: PageView | null) => void} Is told of each answer, or of a refusal. */
  heard = () => {};
  /** The stored notes that the text in the box was made from. The program merges by them. */
  #base = "";
  /** Whether the box holds something that is not stored. */
  #draft = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #timer = 0;
  #box = make("textarea", { name: "text", rows: 10, oninput: () => this.#typed() });
  #state = make("div", { role: "status" });
  #key = "";
  #game = "";

  /** @param {PageView} view */
  static of(view) {
    const notes = opened.get(view.game) ?? new Notes(view);
    opened.set(view.game, notes);
    return notes;
  }

  /** Whether closing the page would lose something. */
  static get unsaved() {
    return [...opened.values()].some((notes) => notes.#draft);
  }

  /** @param {PageView} view */
  constructor(view) {
    [this.#key, this.#game] = [keyOf(view), view.game];
    const draft = program.drafts.get(`notes ${view.game}`);
    /** @type {{ text: string, base: string }} */
    const { text, base } = draft ? JSON.parse(draft) : { text: view.notes, base: view.notes };
    [this.#box.value, this.#base, this.#draft] = [text, base, Boolean(draft)];
    if (draft) this.sync();
  }

  get isOpen() {
    return this.#box.isConnected;
  }

  open() {
    const fields = form(closeDialogs, field("Your plans", this.#box, HINT), this.#state, row(submit("Done")));
    dialog("Private notes", fields).addEventListener("close", () => this.#draft && this.sync());
    this.#box.setSelectionRange(this.#box.value.length, this.#box.value.length);
    this.#showState();
    this.sync();
  }

  /** Stores the draft, or else takes in what has been written elsewhere. */
  sync() {
    clearTimeout(this.#timer);
    this.#queue = this.#queue.then(() => this.#exchange());
  }

  async #exchange() {
    const [text, storing] = [this.#box.value, this.#draft];
    /** @type {import("./game.js").Fields} */
    const fields = storing ? { do: "notes", text, base: this.#base } : { do: "look" };
    /** @type {PageView | null} */
    let view = null;
    try {
      view = await call("game", { game: this.#key, ...fields });
      this.fault = null;
      if (this.#box.value === text) this.#settle(view.notes);
      // What was typed meanwhile builds on this text, and is merged with the rest by the next call.
      else if (storing) this.#base = text.trimEnd();
    } catch (error) {
      const fault = faultOf(error);
      if (this.#draft) this.fault = fault;
    }
    this.#keepDraft();
    this.heard(view);
  }

  /** @param {string} stored */
  #settle(stored) {
    [this.#base, this.#draft] = [stored, false];
    const { value, selectionStart } = this.#box;
    // The program drops blanks at the end, where the player may be about to go on typing.
    if (stored === value.trimEnd()) return;
    const caret = stored.startsWith(value.slice(0, selectionStart))
      ? selectionStart
      : Math.max(0, stored.length - (value.trimEnd().length - selectionStart));
    this.#box.value = stored;
    this.#box.setSelectionRange(caret, caret);
  }

  #typed() {
    this.#draft = true;
    this.#keepDraft();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), PAUSE_MS);
  }

  #keepDraft() {
    const draft = this.#draft ? JSON.stringify({ text: this.#box.value, base: this.#base }) : "";
    if (draft !== program.drafts.get(`notes ${this.#game}`)) program.drafts.set(`notes ${this.#game}`, draft);
    this.#showState();
  }

  #showState() {
    const { fault } = this;
    if (!fault) return fill(this.#state, aside(this.#draft ? "Saving…" : "Saved."));
    const file = () =>
      saveSurely({ name: `notes-${this.#game.slice(0, 8)}.txt`, text: this.#box.value }, "notes");
    // The usual words for a stopped board say that everything is saved.
    const why = fault.kind === "gone" ? aside(sentence(fault.cause)) : faultWords(fault);
    const head = make("b", {}, "What you typed is still here, but it is not saved.");
    fill(this.#state, make("div", { class: "fault" }, head, why, row(button("Save it as a file", file))));
  }
}

addEventListener("beforeunload", (event) => Notes.unsaved && event.preventDefault());
