// The dialogs in which a passphrase is chosen or typed.
import { normalised } from "./cipher.js";
import { aside, button, field, form, row, says, submit } from "./dialog.js";
import { fill, make } from "./dom.js";
import { overlay } from "./overlay.js";
import { Tampered } from "./vault.js";
import { counted } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Contents } from "./lock.js" */
/** @import { Vault } from "./vault.js" */
/** @typedef {(passphrase: string) => Promise<Vault | null>} Opener */

const [LEAST_LENGTH, LEAST_DIFFERENT] = [14, 7];
const WRONG = "That passphrase does not open your games. Check it, and try again.";
const WEAK = `That is too easy to guess. Use four unrelated words, with at least ${LEAST_LENGTH} characters in all.`;
const DIFFERENT = "The two passphrases are different. Type them again.";
const TAMPERED =
  "The passphrase is right, but the stored games are damaged, or another page has changed them. " +
  "Press “I cannot open my games”, and restore your backup.";
const UNSTORED = "This browser could not store that, so nothing was changed. Free some space, and try again.";

/** A passphrase was not taken, for the reason in the message. */
class Unfit extends Error {}

/**
 * It is no password field, because a browser that saved it would fill it into any other local page.
 * @param {string} name
 */
const box = (name) =>
  make("input", {
    name,
    class: "passphrase",
    required: true,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  });

/**
 * Shows a form until `take` has accepted it, or one of the other buttons is pressed.
 * @template T
 * @param {string} title
 * @param {Child[]} fields
 * @param {[string, (values: Record<string, string>) => Promise<T>]} action The main button, and what it does.
 * @param {string} other The other button.
 * @param {boolean} optional Whether Escape may stand for the other button.
 * @returns {Promise<T | undefined>} `undefined` for the other button.
 */
function ask(title, fields, [label, take], other, optional) {
  return new Promise((resolve) => {
    const [fault, go] = [make("div", { class: "fault", role: "alert" }), submit(label)];
    const end = (/** @type {T | undefined} */ outcome) => {
      element.remove();
      resolve(outcome);
    };
    const back = button(other, () => end(undefined));
    const send = async (/** @type {Record<string, string>} */ values) => {
      go.disabled = back.disabled = true;
      fill(fault);
      try {
        end(await take(values));
      } catch (error) {
        fill(fault, error instanceof Unfit ? error.message : error instanceof Tampered ? TAMPERED : UNSTORED);
        element.querySelector("input")?.select();
      }
      go.disabled = back.disabled = false;
    };
    const element = overlay(title, [], [form(send, fields, fault, row(go, back))]);
    element.classList.add("lock");
    element.onclose = () => {
      if (optional && !back.disabled) end(undefined);
      else if (element.isConnected) element.showModal();
    };
    (element.querySelector("input") ?? back).focus();
  });
}

const showing = () =>
  make("label", { class: "showing" }, make("input", { type: "checkbox" }), "Show what I type");

/**
 * @param {string} title
 * @param {Child[]} words
 * @param {Opener} create
 * @param {string} other
 * @param {boolean} optional
 */
function askForNew(title, words, create, other, optional) {
  const take = async (/** @type {Record<string, string>} */ { passphrase, again }) => {
    const letters = [...normalised(passphrase)];
    if (letters.length < LEAST_LENGTH || new Set(letters).size < LEAST_DIFFERENT) throw new Unfit(WEAK);
    if (normalised(again) !== normalised(passphrase)) throw new Unfit(DIFFERENT);
    return create(passphrase);
  };
  const fields = [
    ...words,
    field("New passphrase", box("passphrase"), "Four unrelated words make a good one. Write it down."),
    field("Type it again", box("again")),
    showing(),
    aside(
      "You will type it each time you open this page. If you forget it, a backup brings your games back.",
    ),
  ];
  return ask(title, fields, ["Use this passphrase", take], other, optional);
}

/**
 * @param {Opener} create
 * @returns {Promise<Vault | null | undefined>} `undefined` if the player backs out.
 */
export function askToChoose(create) {
  const why = says("Your games are kept in this browser. A passphrase stops other pages from reading them.");
  return askForNew("Choose a passphrase", [why], create, "Cancel", true);
}

/**
 * @param {Opener} open
 * @param {Opener} startAgain
 */
export async function askToUnlock(open, startAgain) {
  const take = async (/** @type {Record<string, string>} */ { passphrase }) =>
    (await open(passphrase)) ?? Promise.reject(new Unfit(WRONG));
  for (;;) {
    const fields = [field("Your passphrase", box("passphrase")), showing()];
    const opened = await ask("Unlock your games", fields, ["Unlock", take], "I cannot open my games", false);
    if (opened) return opened;
    const words = [
      says("Nobody can recover a passphrase. Choose a new one, and then restore your backup."),
      says("Nothing is erased. If you remember the old passphrase later, it will still open the old games."),
    ];
    const made = await askForNew("Start again from a backup", words, startAgain, "Back", true);
    if (made !== undefined) return made;
  }
}

/**
 * Offers to encrypt what is stored in plain. Another page could have planted that, with a key that it knows.
 * @param {Contents} contents
 * @param {Opener} protect
 * @param {() => Promise<unknown>} erase
 */
export async function askToProtect({ fingerprint, games }, protect, erase) {
  for (;;) {
    const words = [
      says(
        `An earlier fogpost left ${counted(games, "game")} in this browser, where other pages can read them. `,
        "Choose a passphrase to encrypt them.",
      ),
      fingerprint && says("Your key's fingerprint is ", make("code", {}, fingerprint), "."),
      make(
        "p",
        { class: "notice" },
        "Have you chosen a passphrase here before, or never played here? Then another page has put these " +
          "games here, and could read your hand in them. Press “These are not mine”.",
      ),
    ];
    const made = await askForNew("Protect your games", words, protect, "These are not mine", false);
    if (made !== undefined) return made;
    const warning = says("This key and its games will be gone from this browser. A backup is not affected.");
    const take = () => erase().then(() => true);
    if (await ask("Erase these games?", [warning], ["Erase them", take], "Back", true)) return null;
  }
}
