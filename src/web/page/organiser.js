// For an organiser: many logs, audited into one table.
import { save, upload } from "./device.js";
import { aside, button, dialog, row, says } from "./dialog.js";
import { capital, make } from "./dom.js";
import { attempt } from "./faults.js";
import { home } from "./home.js";
import { watch } from "./menu.js";
import { call, program } from "./transport.js";
import { counted, sentence, spoken } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { AuditTable, SeatHolder } from "./types.js" */
/** @typedef {AuditTable[number]} AuditRow */

const HEADS = ["Game", "Players", "Result", "Verdict"];
const small = (/** @type {Child[]} */ ...words) => make("p", {}, make("small", {}, make("bdi", {}, words)));

/**
 * @param {AuditRow} it
 * @param {File[]} files
 * @returns {Child[][]}
 */
function cells(it, files) {
  const [{ game }, [longest]] = [
    it,
    files.filter(({ name }) => it.files.includes(name)).sort((a, b) => b.size - a.size),
  ];
  const replay = program.inPage ? "Watch the replay" : "Save the replay";
  const player = (/** @type {SeatHolder} */ { side, name, fingerprint }) => [
    says(make("b", {}, side), " ", make("bdi", {}, name)),
    small(fingerprint ?? "free"),
  ];
  const rules = it.standard_rules ? "standard rules" : "EDITED rules";
  return [
    [
      it.title && says(make("b", {}, home.titleOf(it).name), ` ${it.game?.slice(0, 8)}`),
      it.scenario && says(`${spoken(it.scenario)}, ${rules}`),
      small(it.files.join(", ")),
      game && !it.fault && button(replay, () => watch(game, longest), "link"),
    ],
    it.players.flatMap(player),
    [it.result?.text ?? (it.fault ? "" : "Not over")],
    [
      make(
        "b",
        { class: (it.fault !== null || it.forked) && "trouble" },
        capital(it.verdict),
        it.forked && ", and forked",
      ),
      it.missing_keys.length > 0 && small(`No key from: ${it.missing_keys.join(", ")}`),
      it.fault && small(sentence(it.fault)),
    ],
  ];
}

/**
 * @param {File[]} files
 * @param {string} [preface] What the files are, if the player may have expected something else.
 */
export const judge = (files, preface) =>
  attempt(async () => {
    const { rows, csv } = await call("judge", { files: await Promise.all(files.map(upload)) });
    const heads = make(
      "tr",
      {},
      HEADS.map((head) => make("th", {}, head)),
    );
    const line = (/** @type {AuditRow} */ it) =>
      make(
        "tr",
        {},
        cells(it, files).map((cell) => make("td", {}, cell)),
      );
    dialog(
      `${counted(files.length, "file")} checked`,
      preface && says(preface),
      make("div", { class: "results prose", tabindex: 0 }, make("table", {}, heads, rows.map(line))),
      !home.front.fingerprint &&
        rows.some((it) => it.game && !it.result && !it.fault) &&
        aside(
          "Is this your own game? Your key is not here. Restore your backup from the front page, and open the file again.",
        ),
      row(button("Save for a spreadsheet", () => save({ name: "fogpost-results.csv", text: csv }))),
    ).classList.add("wide");
  });
