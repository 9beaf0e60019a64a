// All else that can be done to a game: notes, orders, the rules, advice, and the ways to end it.
import { BY_TOUCH, chooseFiles, save, upload } from "./device.js";
import {
  aside,
  button,
  closeDialogs,
  dialog,
  field,
  form,
  radios,
  row,
  says,
  stepper,
  submit,
  toast,
} from "./dialog.js";
import { capital, fill, make } from "./dom.js";
import { attempt } from "./faults.js";
import { lessonLink } from "./lessons.js";
import { legend } from "./panels.js";
import { pasteDialog, receiveFiles } from "./receiving.js";
import { handOver } from "./seats.js";
import { sendDialog } from "./sending.js";
import { ruleset, seating } from "./starting.js";
import { call, program, replayAddress } from "./transport.js";
import { paceWords, spoken } from "./words.js";

/** @import { Game } from "./game.js" */

const KEYS = [
  [
    BY_TOUCH ? "Tap" : "Click",
    "Pick a lit piece, area or card; again, to put it back. An area's ground picks all its pieces",
  ],
  ["Drag", "Carry the picked pieces to an area, or move the map"],
  [BY_TOUCH ? "A long press" : "Hover", "Explain a piece, card, border or track"],
  ...(BY_TOUCH
    ? [["Pinch", "Zoom the map"]]
    : [
        ["Tab, Enter", "Go to the next thing that can be picked, and pick it"],
        ["Arrows, + − 0", "On the board: go from area to area, and zoom"],
        ["Esc, U", "Take back a pick; undo an action"],
      ]),
];

/**
 * @param {string} game
 * @param {File} [file] Its log, if it is not one of the player's.
 */
export const watch = (game, file) =>
  attempt(async () => {
    const replay = await call("watch", { game, file: file && (await upload(file)) });
    if (program.inPage)
      program.inPage.watch(
        replay.text,
        () => (file ? save(replay) : saveReplay(game)),
        file ? undefined : game,
      );
    else save(replay);
  });

/** @param {Game} game */
export const replayLink = (game) =>
  program.inPage
    ? button("Watch the replay", () => watch(game.key))
    : make("a", { class: "button", href: replayAddress(game.key), target: "_blank" }, "Watch the replay");

/** @param {Game} game */
export function rulesDialog(game) {
  const keys = KEYS.map(([how, what]) => make("tr", {}, make("th", {}, how), make("td", {}, what)));
  const fold = (/** @type {string} */ name, /** @type {Node} */ body) =>
    make("details", {}, make("summary", {}, name), make("div", { class: "prose" }, body));
  dialog(
    `${game.stage.title}: the rules`,
    fold("Using the board", make("table", {}, keys)),
    fold("Legend", legend([...Object.entries(game.view.now.legend), ...game.stage.legend])),
    game.rulebook.whole(),
  ).classList.add("wide");
}

/** @param {Game} game */
export function ordersDialog(game) {
  const { offered, ceiling, if_challenged } = game.view.orders;
  const answers = [...game.view.orders.answers];
  const listing = make("ol", { class: "listing", "aria-live": "polite" });
  const draw = () => {
    const line = (/** @type {string} */ answer, /** @type {number} */ at) =>
      make(
        "li",
        {},
        capital(answer),
        button("Remove", () => change(() => answers.splice(at, 1)), "link"),
      );
    fill(listing, answers.map(line));
  };
  const change = (/** @type {() => unknown} */ edit) => {
    edit();
    draw();
  };
  const leave = async (/** @type {Record<string, string>} */ given) => {
    const most = given.ceiling === "" ? null : Number(given.ceiling);
    const then = /** @type {import("./types.js").IfChallenged} */ (given.then);
    if (await game.ask({ do: "orders", answers, ceiling: most, if_challenged: then })) closeDialogs();
  };
  draw();
  dialog(
    "Orders for this battle",
    form(
      leave,
      says(
        "Choose your next answers, in order. Each is played for you as your turn comes, and nobody else sees them.",
      ),
      row(offered.map((answer) => stepper(`+ ${capital(answer)}`, () => change(() => answers.push(answer))))),
      listing,
      field(
        "Stop if the enemy's total is above",
        make("input", { name: "ceiling", type: "number", min: 0, max: 999, step: "any", value: ceiling }),
        "They also stop at any other surprise, such as a card played or a piece lost.",
      ),
      radios(
        "If I am challenged",
        "then",
        [
          ["stop", "Wait for me"],
          ["fight", "Answer and fight on"],
          ["pass", "Answer and pass"],
        ],
        if_challenged,
      ),
      aside("To answer is to show a card if you hold one, or else to give up the block."),
      row(submit("Leave these orders")),
    ),
  );
}

/**
 * @param {Game} game
 * @param {"resign" | "stop"} ending
 */
export function endDialog(game, ending) {
  const { seats, players, seat } = game.view;
  const mine = players.filter((it) => seats.includes(it.seat));
  const end = (/** @type {Record<string, string>} */ { side }) => game.sign({ do: "end", ending, side });
  if (mine.length === 1) return end({});
  const which = radios(
    "Your side",
    "side",
    mine.map((it) => [it.seat, it.side]),
    seat ?? "",
  );
  dialog("For which side?", form(end, which, row(submit("Go on"))));
}

/** @param {Game} game */
export function typingDialog(game) {
  const box = make("input", { name: "action", required: true, autocomplete: "off", autocapitalize: "none" });
  const act = async (/** @type {Record<string, string>} */ { action }) =>
    (await game.act(action)) && closeDialogs();
  const example = game.view.choices[game.view.choices.length >> 1]?.do;
  dialog("Type an action", form(act, field("The action", box, `Such as: ${example}`), row(submit("Do it"))));
}

/** @param {Game} game */
async function advise(game) {
  closeDialogs();
  const did = (await game.ask({ do: "advise" }, false))?.did;
  const action = did?.command === "advise" ? did.action : null;
  const take = () => game.act(action ?? "").then(closeDialogs);
  if (action)
    dialog(
      "The bot's advice",
      says(make("b", {}, `${capital(action)}.`)),
      aside("It knows no more than you do."),
      row(button("Do that", take, "primary"), button("Close", closeDialogs)),
    );
}

/** @param {string} game */
function saveReplay(game) {
  return attempt(async () => {
    save(await call("replay", { game }));
    toast("The replay is being downloaded. It shows only what has been published, so it is safe to share.");
  });
}

/** @param {Game} game */
export function menuDialog(game) {
  const { view } = game;
  const [mailed, deciding] = [!view.alone && !view.practice, view.choices.length > 0];
  const playing = !view.over && view.seats.length > 0 && !view.handed_over;
  const shelve = async () => {
    if (await game.ask({ do: "put_away", away: !view.away }, false)) location.hash = "";
  };
  dialog(
    `${game.stage.title}, ${spoken(view.scenario)}`,
    make(
      "div",
      { class: "menu" },
      button("Rules", () => rulesDialog(game)),
      lessonLink(view.title),
      button("Private notes", () => game.notes.open()),
      deciding && button("Ask the bot's advice", () => advise(game)),
      deciding && button("Type an action", () => typingDialog(game)),
      view.can_undo && button("Undo all that I can", () => game.takeBack(true).then(closeDialogs)),
      mailed &&
        view.can_take_back &&
        button("Ask to take my move back…", () => (closeDialogs(), game.ask({ do: "take_back" }))),
      mailed && button("Send…", () => sendDialog(game)),
      mailed && button("Open a turn…", () => chooseFiles(receiveFiles)),
      mailed && button("Paste a turn", () => pasteDialog()),
      replayLink(game),
      !view.over &&
        make(
          "a",
          { class: "button", href: `#${new URLSearchParams({ study: game.key })}` },
          "Try a line from here",
        ),
      button("Save the replay", () => saveReplay(game.key)),
      button(view.away ? "Bring back" : "Put away", shelve),
      playing && mailed && button("Offer to stop…", () => endDialog(game, "stop")),
      playing &&
        view.format > 1 &&
        !view.my_move &&
        new Set(view.players.map((it) => it.fingerprint)).size > 2 &&
        button("Go on without the player to move…", () =>
          game.ask({ do: "drop", absent: view.waiting_for[0] }),
        ),
      playing && mailed && view.format > 2 && button("Hand my seat to a substitute…", () => handOver(game)),
      playing && button("Resign…", () => endDialog(game, "resign")),
    ),
    seating(view, view.seats),
    mailed && aside(paceWords(view)),
    ruleset(game.constants.ruleset_differences),
    aside(`Game ${view.game.slice(0, 8)}`),
  );
}
