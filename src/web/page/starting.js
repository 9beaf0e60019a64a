// Starting a game, and accepting an invitation.
import { BY_TOUCH, recall, remember } from "./device.js";
import { aside, choose, dialog, field, form, radios, row, says, submit, values } from "./dialog.js";
import { fill, icon, make } from "./dom.js";
import { attempt, faultOf, faultWords } from "./faults.js";
import { addressOf, home } from "./home.js";
import { call } from "./transport.js";
import { counted, paceWords, sentence, spoken } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Named } from "./home.js" */
/** @typedef {(seat: { side: string, name: string | null }) => Promise<Named | null>} Take */
/** @import { Call, Level, Loose, OtherGame, PageView, Summary, TitleOptions, Upload } from "./types.js" */

/** @type {[string, string][]} */
const OPPONENTS = [
  ["friend", "Friends"],
  ["practice", "The bot, for practice"],
  ["solo", "Solitaire"],
];

/** @type {(id: string) => [string, string]} */
export const named = (id) => [id, spoken(id)];

/** @type {(legend: string, chosen: string) => HTMLElement} */
export const levelField = (legend, chosen) =>
  radios(legend, "level", ["easy", "normal", "hard"].map(named), chosen);

export const paceField = () =>
  radios("Time for a turn", "pace", [
    ["", "No limit"],
    ["1d", "A day"],
    ["3d", "3 days"],
    ["7d", "A week"],
  ]);

export const nameField = () =>
  field(
    "Your name",
    make("input", { name: "name", value: recall("name"), autocomplete: "nickname" }),
    "The other players see it. It may be left empty.",
  );

/**
 * @param {TitleOptions["seats"]} seats
 * @param {string} [chosen]
 */
const sideField = (seats, chosen) =>
  radios(
    "Your side",
    "side",
    seats.map(({ id, name, token }) => [id, icon(token), name]),
    chosen,
  );

/**
 * A form whose call opens a game. A refusal is shown in it, so that nothing typed is lost.
 * @param {string} label
 * @param {(values: Record<string, string>) => Promise<Named | null>} open It gives `null` if the player has backed out.
 * @param {(Child | Child[])[]} fields
 */
export function opening(label, open, ...fields) {
  const [fault, go] = [make("div", { class: "fault", role: "alert" }), submit(label)];
  const send = async (/** @type {Record<string, string>} */ given) => {
    go.disabled = true;
    if ("name" in given) remember("name", given.name);
    try {
      const view = await open(given);
      if (view) location.hash = addressOf(view);
    } catch (error) {
      fill(fault, faultWords(faultOf(error)));
    }
    go.disabled = false;
  };
  return form(send, ...fields, fault, row(go));
}

/**
 * Opens a practice game. There is one for each title, scenario and side, so a finished one must make room.
 * @param {Omit<Loose<Extract<Call, { call: "practice" }>>, "call">} wish
 * @returns {Promise<PageView | null>} `null` if the player would rather keep the finished game.
 */
export async function practise(wish) {
  try {
    return await call("practice", wish);
  } catch (error) {
    const { remedy, cause } = faultOf(error);
    if (remedy !== "confirm") throw error;
    const words = [
      says(sentence(cause)),
      aside("To keep a record of it, open it and save its replay first."),
    ];
    const answer = await choose(
      "Delete the finished game?",
      words,
      [["Delete it and start", "danger"]],
      "Keep it",
    );
    return answer === 0 ? attempt(() => call("practice", { ...wish, restart: true })) : null;
  }
}

/** @param {string} opponent */
export function startDialog(opponent) {
  const choices = make("div", { class: "fields" });
  // A phone knows no such kind of file, and would let none be chosen.
  const rules = make("input", { type: "file", accept: !BY_TOUCH && ".yaml,.yml" });
  const name = nameField();
  const invited = field(
    "Only these keys may join",
    make("input", { name: "invited", spellcheck: "false", autocomplete: "off" }),
    "Your friends' fingerprints, with commas between them. If there are none, whoever has the invitation may.",
  );
  const pace = paceField();
  const more = make(
    "details",
    {},
    make("summary", {}, "More"),
    make("div", { class: "fields" }, invited, field("An edited ruleset", rules)),
  );

  /** @param {Record<string, string>} given */
  function draw(given) {
    const { titles } = home.front;
    const playable = titles.filter(({ levels }) => given.opponent !== "solo" || levels.length > 0);
    const title = playable.find(({ id }) => id === given.title) ?? playable[0];
    const scenario = title.scenarios.find((it) => it === given.scenario) ?? title.scenarios[0];
    const side = (title.seats.find(({ id }) => id === given.side) ?? title.seats[0]).id;
    const practice = `${title.id}-${scenario}-${side}`;
    const begun = home.list.games.some((game) => game.practice === practice && !game.over);
    fill(
      choices,
      radios("Against", "opponent", OPPONENTS, given.opponent),
      radios(
        "Game",
        "title",
        playable.map(({ id, name }) => [id, name]),
        title.id,
      ),
      radios("Scenario", "scenario", title.scenarios.map(named), given.scenario),
      sideField(title.seats, given.side),
      given.opponent === "solo" && radios("Level", "level", title.levels.map(named), given.level),
      given.opponent === "practice" &&
        begun &&
        radios(
          "You have such a game already",
          "restart",
          [
            ["", "Go on with it"],
            ["yes", "Delete it and start afresh"],
          ],
          given.restart,
        ),
      given.opponent === "practice" &&
        (!begun || Boolean(given.restart)) &&
        levelField("Level", given.level ?? recall("level")),
    );
    name.hidden = invited.hidden = pace.hidden = given.opponent !== "friend";
  }

  /** @param {Record<string, string>} given */
  async function start({ opponent, title, scenario, side, level, restart, ...given }) {
    const wish = { title, scenario, side, rules: await rules.files?.[0]?.text() };
    if (level) remember("level", level);
    if (opponent === "practice")
      return practise({ ...wish, level: /** @type {Level} */ (level), restart: Boolean(restart) });
    if (opponent === "solo") return call("start", { ...wish, solo: level });
    const keys = given.invited.split(",").map((key) => key.trim());
    const terms = { pace: given.pace || null, invited: keys.filter(Boolean) };
    return call("start", { ...wish, ...terms, name: given.name.trim() || null });
  }

  const element = opening("Start", start, choices, pace, name, more);
  choices.onchange = ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    draw(values(element));
    /** @type {HTMLElement | null} */ (choices.querySelector(`[name=${name}][value="${value}"]`))?.focus();
  };
  draw({ opponent, scenario: "short" });
  dialog("New game", element);
}

/**
 * Who holds each seat.
 * @param {Summary} game
 * @param {string[]} mine
 */
export const seating = ({ players }, mine = []) =>
  make(
    "dl",
    { class: "seating" },
    players.flatMap(({ seat, side, name, fingerprint }) => [
      make("dt", {}, side, mine.includes(seat) && " (you)"),
      make(
        "dd",
        {},
        name && make("bdi", {}, name),
        " ",
        fingerprint ? make("code", {}, fingerprint) : "free",
      ),
    ]),
  );

/** @param {string[]} differences */
export const ruleset = (differences) =>
  differences.length === 0
    ? aside("The ruleset is the standard one.")
    : make(
        "div",
        { class: "notice" },
        make(
          "b",
          {},
          `The ruleset is not the standard one. It has ${counted(differences.length, "difference")}:`,
        ),
        make(
          "ul",
          { class: "listing" },
          differences.map((line) => make("li", {}, line)),
        ),
      );

/**
 * @param {OtherGame} game
 * @param {Upload | null} file The invitation, unless it waits in a shared folder.
 * @returns {Take}
 */
export const joining = (game, file) => (seat) => call("join", { game: game.game, file, ...seat });

/** @param {Summary} game */
function invitedBy({ players }) {
  const [host, ...others] = players.filter(({ fingerprint }) => fingerprint);
  return host.name && others.length === 0
    ? [make("b", {}, make("bdi", {}, host.name)), " invites you. "]
    : [];
}

/**
 * @param {OtherGame} game
 * @param {Take} take
 * @param {Child} [route] Says how the turns will travel.
 * @param {Child} [advice] Comes before all else.
 */
export function joinDialog(game, take, route, advice) {
  const title = home.titleOf(game);
  const free = title.seats.filter((_, seat) => !game.players[seat].fingerprint);
  const join = (/** @type {Record<string, string>} */ { side, name }) =>
    take({ side, name: name.trim() || null });
  dialog(
    `Join a game of ${title.name}`,
    advice,
    opening(
      "Join",
      join,
      says(...invitedBy(game), `The scenario is ${spoken(game.scenario)}. `, make("b", {}, paceWords(game))),
      seating(game),
      aside("A name proves nothing. To be sure who this is, ask them for their fingerprint."),
      ruleset(game.ruleset_differences),
      route,
      sideField(free),
      nameField(),
    ),
  );
}
