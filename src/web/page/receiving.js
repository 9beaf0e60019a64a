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
import { isLink, openLink } from "./link.js";
import { judge } from "./organiser.js";
import { substituteDialog } from "./seats.js";
import { joinDialog, joining, seating } from "./starting.js";
import { call } from "./transport.js";
import { against, counted, spoken } from "./words.js";

/** @import { Fault } from "./transport.js" */
/** @import { OtherGame, Received } from "./types.js" */
/** @typedef {Partial<Omit<Received, "error">> & { name: string, file: File, error?: Fault | null }} Arrival */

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
    const arrivals = readable.length > 0 ? await call("receive", { files: readable, abandon }) : [];
    told.push(...arrivals.map((it) => ({ ...it, file: lot.find(({ name }) => name === it.name) ?? lot[0] })));
  }
  for (const { game, notices } of told.flatMap(({ taken }) => taken ?? []))
    home.tidings.set(game, [...(home.tidings.get(game) ?? []), ...notices]);
  await home.refresh(false);
  return told;
}

/** Asks whether to give up the player's own version of a forked game. */
export async function mayAbandon() {
  const words = [says("Your moves since the fork will no longer count. A copy of your version is kept.")];
  return (await choose("Take their version?", words, [["Take theirs", "danger"]])) === 0;
}

const listed = (/** @type {Arrival} */ { taken }) => home.list.games.find(({ game }) => game === taken?.game);

/**
 * Says that a file is of a game in which the player holds no seat. A finished one is audited at once.
 * @param {OtherGame} game
 * @param {File} file
 */
function strangersGame(game, file) {
  const name = `${home.titleOf(game).name} (${spoken(game.scenario)})`;
  if (game.over) return judge([file], `This is a finished game of ${name}, in which you hold no seat.`);
  const keyless = !home.front.fingerprint;
  dialog(
    "That is a turn of somebody else's game",
    says(`You hold no seat in this game of ${name}, so it was not added to your games. Its players are:`),
    seating(game),
    aside(
      keyless
        ? "Is this your own game? Your key is not here. Restore your backup, and then open the file again."
        : `Your own key is ${home.front.fingerprint}. If you expected a turn, ask the sender for the right file.`,
    ),
    row(
      button("Close", closeDialogs),
      keyless && button("Restore a backup…", () => home.restore(), "primary"),
      button("Check it as an onlooker", () => judge([file])),
    ),
  );
}

/**
 * The button that cures a refusal, if there is one.
 * @param {Fault} fault
 * @param {File} file
 */
function cure({ remedy }, file) {
  const abandon = async () =>
    (await mayAbandon()) && attempt(async () => report(await deliver([file], true)));
  if (remedy === "restore") return button("Restore it", () => home.restoreFrom(file), "primary");
  return remedy === "choose_branch" && button("Take their version…", abandon);
}

/**
 * Does what one arrival calls for.
 * @param {Arrival} arrival
 */
async function follow(arrival) {
  const [{ file, taken, stranger, hand_over, error }, game] = [arrival, listed(arrival)];
  if (error) explain(error, cure(error, file));
  else if (stranger && hand_over) substituteDialog(stranger, hand_over, await upload(file));
  else if (stranger?.players.some((it) => !it.fingerprint))
    joinDialog(stranger, joining(stranger, await upload(file)));
  else if (stranger) await strangersGame(stranger, file);
  else if (taken) {
    closeDialogs();
    if (game) location.hash = addressOf(game);
    if (!taken.news && taken.notices.length === 0) toast(NOTHING_NEW);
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
    const free = arrival.hand_over || stranger?.players.some((it) => !it.fingerprint);
    const words = game
      ? `${home.titleOf(game).name}, ${against(game)}: ${taken?.news ? "a new turn" : "nothing new"}.`
      : stranger && `${free ? "An invitation to" : "Other people's game of"} ${home.titleOf(stranger).name}.`;
    const backup = error?.remedy === "restore";
    const label = backup ? "Restore…" : error ? "Why?" : game ? "Open" : free ? "Join…" : "Check";
    return make(
      "li",
      {},
      make(
        "div",
        {},
        make("b", {}, make("bdi", {}, name)),
        says(
          [words ?? (backup ? "It is a backup." : "It was refused."), ...(taken?.notices ?? [])].join(" "),
        ),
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
    if (isLink(text)) return openLink(text);
    const arrivals = await deliver([new File([text], "the pasted text")]);
    const { error } = arrivals[0] ?? {};
    if (arrivals.length === 1 && error?.kind === "damaged" && error.remedy !== "restore")
      pasteDialog(`${text.trimEnd()}\n`, error);
    else await report(arrivals);
  });

/** @param {Fault} [fault] */
export function pasteDialog(text = "", fault) {
  const box = make(
    "textarea",
    { name: "text", rows: 8, required: true, spellcheck: "false", class: "code" },
    text,
  );
  const hint = "A link, a whole mail or a chat will do. If it came in pieces, paste them all, in any order.";
  const faults = fill(make("div", { class: "fault", role: "alert" }), fault ? faultWords(fault) : []);
  dialog(
    "Paste a link or a turn",
    form(({ text }) => receiveText(text), field("Its text", box, hint), faults, row(submit("Receive"))),
  );
  box.setSelectionRange(text.length, text.length);
  box.scrollTop = box.scrollHeight;
}
