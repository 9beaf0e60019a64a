// A league on the board: making its file, its pairings and standings, and starting one's own games in it.
import { chooseFiles, recall, save, upload } from "./device.js";
import { aside, button, dialog, field, form, radios, row, says, stepper, submit, way } from "./dialog.js";
import { fill, make } from "./dom.js";
import { attempt, faultOf, faultWords } from "./faults.js";
import { addressOf, home } from "./home.js";
import { named, paceField } from "./starting.js";
import { call } from "./transport.js";

/** @import { LeaguePage, Pairing } from "./types.js" */

/** @type {[string, string][]} */
const SYSTEMS = [
  ["round-robin", "Round robin"],
  ["double-round-robin", "Double round robin"],
  ["swiss", "Swiss"],
];

export const leagueDialog = () =>
  dialog(
    "Leagues",
    make(
      "div",
      { class: "ways" },
      way("Make a league", "List the players, and get the file to give them.", makingDialog),
      way("Open a league's file", "See the pairings, start your games, or work out the standings.", () =>
        chooseFiles(([file]) => open(file, []), false),
      ),
    ),
  );

function makingDialog() {
  const [title] = home.front.titles.filter(({ seats }) => seats.length === 2);
  const players = make("div", { class: "fields" });
  const box = (/** @type {string} */ name, value = "") =>
    make("input", { name, value, autocomplete: "off", spellcheck: "false" });
  const addPlayer = (name = "", fingerprint = "") => {
    const number = players.children.length + 1;
    players.append(
      make(
        "div",
        { class: "entrant" },
        field(`Player ${number}`, box(`name ${number}`, name)),
        field("Fingerprint", box(`key ${number}`, fingerprint)),
      ),
    );
  };
  addPlayer(home.front.fingerprint ? recall("name") : "", home.front.fingerprint ?? "");
  for (let more = 0; more < 3; more++) addPlayer();
  const fault = make("div", { class: "fault", role: "alert" });

  /** @param {Record<string, string>} given */
  async function finish(given) {
    // A text in JSON is also one in YAML, whatever is in it.
    const quoted = (/** @type {string} */ name) => JSON.stringify(given[name].trim());
    const entered = [...players.children]
      .map((_, at) => at + 1)
      .filter((it) => (given[`name ${it}`] + given[`key ${it}`]).trim());
    const head = [`name: ${quoted("league")}`, `title: ${title.id}`, `scenario: ${given.scenario}`];
    const lines = [
      ...head,
      ...(given.pace ? [`pace: ${given.pace}`] : []),
      `system: ${given.system}`,
      entered.length > 0 ? "players:" : "players: []",
    ];
    const entries = entered.flatMap((it) => [
      `  - name: ${quoted(`name ${it}`)}`,
      `    fingerprint: ${quoted(`key ${it}`)}`,
    ]);
    const text = `${[...lines, ...entries].join("\n")}\n`;
    const file = new File([text], "league.yaml");
    try {
      show(await call("league", { file: await upload(file), logs: [] }), file, () =>
        save({ name: file.name, text }),
      );
    } catch (error) {
      // The player has not seen the file, so its line is turned back into the place in the form.
      const { cause, ...rest } = faultOf(error);
      const [, line = 0, why = cause] = /line (\d+): (.*)/s.exec(cause) ?? [];
      const player = entered[(Number(line) - lines.length - 1) >> 1];
      fill(fault, faultWords({ ...rest, cause: player ? `player ${player}: ${why}` : why, remedy: null }));
    }
  }

  dialog(
    `A league of ${title.name}`,
    form(
      finish,
      field("The league's name", make("input", { name: "league", required: true })),
      radios("Scenario", "scenario", title.scenarios.map(named), "short"),
      radios("System", "system", SYSTEMS),
      paceField(),
      aside("Ask each player for their key's fingerprint, which is at the foot of their front page."),
      players,
      row(stepper("Add a player", () => addPlayer())),
      fault,
      row(submit("Make the pairings")),
    ),
  );
}

/**
 * @param {File} file
 * @param {File[]} logs
 */
const open = (file, logs) =>
  attempt(async () => {
    const uploads = await Promise.all([file, ...logs].map(upload));
    show(await call("league", { file: uploads[0], logs: uploads.slice(1) }), file, null);
  });

/**
 * The way into the player's own game of a pairing, if it is theirs to play.
 * @param {LeaguePage} league
 * @param {Pairing} pairing
 */
function ownGame({ title, scenario, pace }, { names, fingerprints, state }) {
  const seat = fingerprints.indexOf(home.front.fingerprint ?? "");
  if (seat < 0 || state !== null) return null;
  const begun = home.list.games.find(
    (it) =>
      it.scenario === scenario &&
      String(it.players.map((player) => player.fingerprint)) === String(fingerprints),
  );
  const side = home.titleOf({ title }).seats[seat].id;
  const start = () =>
    attempt(async () => {
      const terms = { title, scenario, pace, side, name: names[seat], invited: [fingerprints[1 - seat]] };
      location.hash = addressOf(await call("start", terms));
    });
  return button(begun ? "Start another game with them" : "Start this game", start, "link");
}

/**
 * @param {LeaguePage} league
 * @param {File} file
 * @param {(() => void) | null} saveFile If the file has only now been made.
 */
function show(league, file, saveFile) {
  const { name, terms, cells, rounds, flags, csv, html } = league;
  const text = (/** @type {string} */ words) => make("bdi", {}, words);
  const line = (/** @type {string[]} */ all, /** @type {number} */ at) =>
    make(
      "tr",
      {},
      all.map((cell) => make(at === 0 ? "th" : "td", {}, text(cell))),
    );
  const list = (/** @type {import("./dom.js").Child[][]} */ items) =>
    make(
      "ul",
      { class: "pairings" },
      items.map((it) => make("li", {}, it)),
    );
  const hasResults = rounds.some(({ games }) => games.some(({ state }) => state !== null));
  dialog(
    name,
    says(terms),
    row(
      saveFile && button("Save the league's file", saveFile, "primary"),
      button("Give it the logs…", () => chooseFiles((logs) => open(file, logs))),
      hasResults && button("Save as a web page", () => save({ name: "standings.html", text: html })),
      hasResults && button("Save for a spreadsheet", () => save({ name: "standings.csv", text: csv })),
    ),
    aside(
      saveFile
        ? "Give the file to every player. They open it here to start their games."
        : "The standings come from all the logs that you give at once.",
    ),
    hasResults
      ? [
          make("div", { class: "standings prose", tabindex: 0 }, make("table", {}, cells.map(line))),
          aside(league.tie_breaks),
        ]
      : [],
    flags.length > 0 ? [make("h2", {}, "Flagged"), list(flags.map((it) => [text(it)]))] : [],
    rounds.flatMap(({ games, bye }, at) => [
      make("h2", {}, `Round ${at + 1}`),
      list([
        ...games.map((it) => [
          make("b", {}, text(it.words), ". "),
          it.state && text(it.state),
          ownGame(league, it),
        ]),
        ...(bye ? [[text(bye), " has a bye."]] : []),
      ]),
    ]),
  ).classList.add("wide");
}
