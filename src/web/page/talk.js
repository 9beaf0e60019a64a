// The box for table talk. What is typed there is a draft until it has been signed.
import { make } from "./dom.js";
import { program } from "./transport.js";

/** @import { PageView } from "./types.js" */

export class Talk {
  #name;

  /**
   * @param {PageView} view
   * @param {() => unknown} say Is called when Enter is pressed.
   */
  constructor({ game, format }, say) {
    this.#name = `talk ${game}`;
    /** Format 1 has talk only as a part of an action. */
    this.standsAlone = format > 1;
    /** @type {HTMLInputElement} */
    this.box = make("input", {
      id: "talk",
      placeholder: this.standsAlone ? "Say something to the other players" : "Talk, sent with your next move",
      "aria-label": "Table talk",
      enterkeyhint: "send",
      autocomplete: "off",
      value: program.drafts.get(this.#name),
      oninput: () => program.drafts.set(this.#name, this.box.value),
      onkeydown: (/** @type {KeyboardEvent} */ { key, isComposing }) =>
        key === "Enter" && !isComposing && this.standsAlone && say(),
    });
  }

  /** What waits to be said, if anything. */
  get text() {
    return (!this.box.hidden && this.box.value.trim()) || null;
  }

  /** Whether closing the tab would lose something. The served board keeps a draft only as long as its tab. */
  get atRisk() {
    return !program.inPage && this.text !== null;
  }

  /**
   * Takes out what has been signed, and leaves whatever has been typed since.
   * @param {string} said
   */
  signed(said) {
    this.#write(this.box.value.replace(said, "").trimStart());
  }

  /**
   * Puts back the talk of actions that have been undone.
   * @param {PageView} view The answer to the undo.
   */
  takeBack({ did }) {
    const said = (did.command === "undo" ? did.story : []).flatMap(({ entry, say }) =>
      entry && say ? [say] : [],
    );
    if (said.length > 0) this.#write([...said, this.box.value].join(" ").trim());
  }

  /** @param {string} text */
  #write(text) {
    this.box.value = text;
    program.drafts.set(this.#name, text);
  }
}
