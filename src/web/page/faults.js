// Telling the player what went wrong and what to do. Some remedies have words and buttons of their own here.
import { aside, button, dialog, row, says } from "./dialog.js";
import { Refusal, program } from "./transport.js";
import { sentence } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Fault } from "./transport.js" */

/** @type {Record<string, string>} */
const HEADINGS = {
  refused: "That is not allowed",
  damaged: "That could not be read",
  breach: "That turn breaks the rules",
  fork: "The game has two versions",
  link: "That link cannot be used",
  gone: "The board has stopped",
  storage: "Trouble with this browser's storage",
};
/** @type {Record<string, string>} For a sound file that was given in the wrong place, by its remedy. */
const MISPLACED = { restore: "That is a backup, not a turn", receive: "That is a turn, not a backup" };
/** @type {Record<string, string>} */
const CURES = {
  restore:
    "A backup holds a player's secret key and their games. If it is yours, you can restore it. Never send it.",
  receive: "Nothing was restored. A backup's name ends in “.backup”.",
  ask_again: "This is damage, and no sign of cheating. Ask for the turn again, as a ready mail or as text.",
  ask_for_whole_log: "An earlier turn is missing. Ask for the game as a file: that always holds all of it.",
  add_pieces: "Add the rest to what is here, each from its BEGIN line to its END line.",
  choose_branch:
    "Two different moves were signed at the same point, as can happen after an old backup or on a second " +
    "machine. Agree which version stands. To keep yours, send it again, as a file.",
};
/** @type {Record<string, string>} */
const CURES_IN_PAGE = {
  empty_store:
    "A key is never replaced. If this one has games that matter, save a backup of it. Then choose " +
    "“Erase everything” on the front page, and restore again.",
  update: "Get the newest fogpost from the project. It reads the files of every earlier one.",
};
const PROOF = "None of it was accepted. Keep the file: it is signed, so anyone can check it with fogpost.";

/** @param {Fault} fault */
export function faultWords({ kind, cause, hint, remedy }) {
  const cures = { ...CURES, ...(program.inPage && CURES_IN_PAGE) };
  const cure = kind === "breach" ? PROOF : (cures[remedy ?? ""] ?? hint);
  return [says(sentence(cause)), Boolean(cure) && aside(cure)];
}

/**
 * @param {Fault} fault
 * @param {Child[]} buttons
 */
export function explain(fault, ...buttons) {
  const close = button("Close", () => element.close());
  const heading = MISPLACED[fault.remedy ?? ""] ?? HEADINGS[fault.kind] ?? "That did not work";
  const element = dialog(heading, faultWords(fault), row(close, buttons));
}

/**
 * The fault that a call was refused for. Any other error is the page's own, and is thrown on.
 * @param {unknown} error
 */
export function faultOf(error) {
  if (error instanceof Refusal) return error.fault;
  throw error;
}

/**
 * Does some calls, with the pointer busy, and explains a refusal.
 * @template T
 * @param {() => Promise<T>} work
 * @param {(fault: Fault) => Child} [offer] Gives a button that cures the fault, if there is one.
 */
export async function attempt(work, offer) {
  document.body.classList.add("busy");
  try {
    return await work();
  } catch (error) {
    const fault = faultOf(error);
    explain(fault, offer?.(fault));
    return null;
  } finally {
    document.body.classList.remove("busy");
  }
}
