// Taking in whatever is dropped, chosen or pasted: turns of any games, invitations, and others' finished games.
import { lots, upload } from "./device.js";
import {
  aside,
  button,
  choose,
  closeDialogs,
  dialog,
  field,
  form,
  row,
  says,
  submit,
  toast,
} from "./dialog.js";
import { fill, make } from "./dom.js";
import { attempt, explain, faultOf, faultWords } from "./faults.js";
import { addressOf, home } from "./home.js";
import { judge } from "./organiser.js";
import { joinDialog } from "./starting.js";
import { call } from "./transport.js";
import { against, counted } from "./words.js";

/** @import { Account } from "./shapes.js" */
/** @import { Fault } from "./transport.js" */
/**
 * @typedef {{ name: string, file: File, taken?: { game: string, news: number, notices: string[] },
 *   stranger?: Account, error?: Fault }} Arrival
 */

const NOTHING_NEW = "There is nothing new in it: you have this turn already.";

/**
 * @param {File[]} files
 * @returns {Promise<Arrival[]>}
 */
async function deliver(files, abandon = false) {
  /** @type {Arrival[]} */
  const told = [];
  for (const lot of lots(files)) {
    const readable = [];
    for (const file of lot) {
      try {
        readable.push(await upload(file));
      } catch (error) {
        told.push({ name: file.name, file, error: faultOf(error) });
      }
    }
    /** @type {Arrival[]} */
    const arrivals = readable.length > 0 ? await call("receive", { files: readable, abandon }) : [];
    told.push(...arrivals.map((it) => ({ ...it, file: lot.find(({ name }) => name === it.name) ?? lot[0] })));
  }
  await home.refresh(false);
  return told;
}

/** Asks whether to give up the player's own version of a forked game. */
export async function mayAbandon() {
  const words = [says("Your moves since the fork will no longer count. A copy of your version is kept.")];
  return (await choose("Take their version?", words, [["Take theirs", "danger"]])) === 0;
}

const listed = (/** @type {Arrival} */ { taken }) =>
  home.shelf.games.find(({ game }) => game === taken?.game);

/**
 * Does what one arrival calls for.
 * @param {Arrival} arrival
 */
async function follow(arrival) {
  const [{ file, taken, stranger, error }, game] = [arrival, listed(arrival)];
  const abandon = async () =>
    (await mayAbandon()) && attempt(async () => report(await deliver([file], true)));
  if (error) explain(error, error.remedy === "choose_branch" && button("Take their version…", abandon));
  else if (stranger?.players.some((it) => !it.fingerprint)) joinDialog(stranger, await upload(file));
  else if (stranger) await judge([file]);
  else if (taken) {
    closeDialogs();
    if (game) location.hash = addressOf(game);
    if (taken.notices.length > 0 || !taken.news) toast(taken.notices.join(" ") || NOTHING_NEW);
  }
}

/**
 * @param {Arrival[]} arrivals
 * @param {number} given How many files there were.
 */
async function report(arrivals, given = 1) {
  const oneGame = arrivals.every(({ taken }) => taken && taken.game === arrivals[0].taken?.game);
  if (arrivals.length > 0 && (oneGame || (given === 1 && arrivals.length === 1)))
    return follow(arrivals.findLast(({ taken }) => taken?.news) ?? arrivals[0]);
  const line = (/** @type {Arrival} */ arrival) => {
    const [{ name, taken, stranger, error }, game] = [arrival, listed(arrival)];
    const free = stranger?.players.some((it) => !it.fingerprint);
    const words = game
      ? `${home.titleOf(game).name}, ${against(game)}: ${taken?.news ? "a new turn" : "nothing new"}.`
      : stranger && `${free ? "An invitation to" : "Other people's game of"} ${home.titleOf(stranger).name}.`;
    const label = error ? "Why?" : game ? "Open" : free ? "Join…" : "Check";
    return make(
      "li",
      {},
      make(
        "div",
        {},
        make("b", {}, make("bdi", {}, name)),
        says(words ?? "It was refused. ", ...(taken?.notices ?? [])),
      ),
      button(label, () => follow(arrival)),
    );
  };
  const passed = given - new Set(arrivals.map(({ name }) => name)).size;
  dialog(
    `Received ${counted(given, "file")}`,
    make("ul", { class: "arrivals" }, arrivals.map(line)),
    passed > 0 && aside(`Passed over: ${counted(passed, "file")} with no turn.`),
  );
}

/** @param {File[]} files */
export const receiveFiles = (files) =>
  files.length > 0 && attempt(async () => report(await deliver(files), files.length));

/**
 * Text that cannot be read stays in a dialog, where more can be added to it, such as a missing piece.
 * @param {string} text
 */
export const receiveText = (text) =>
  text.trim() !== "" &&
  attempt(async () => {
    const arrivals = await deliver([new File([text], "the pasted text")]);
    const { error } = arrivals[0] ?? {};
    if (arrivals.length === 1 && error?.kind === "damaged") pasteDialog(`${text.trimEnd()}\n`, error);
    else await report(arrivals);
  });

/** @param {Fault} [fault] */
export function pasteDialog(text = "", fault) {
  const box = make(
    "textarea",
    { name: "text", rows: 8, required: true, spellcheck: "false", class: "code" },
    text,
  );
  const hint = "A whole mail or chat will do. If it came in pieces, paste them all, in any order.";
  const faults = fill(make("div", { class: "fault", role: "alert" }), fault ? faultWords(fault) : []);
  dialog(
    "Paste a turn",
    form(({ text }) => receiveText(text), field("Its text", box, hint), faults, row(submit("Receive"))),
  );
  box.setSelectionRange(text.length, text.length);
  box.scrollTop = box.scrollHeight;
}
