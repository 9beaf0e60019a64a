// What stands about the question: what has just happened, what needs attention, and the orders that are left.
import { aside, button, says } from "./dialog.js";
import { make } from "./dom.js";
import { explain, faultWords } from "./faults.js";
import { home, keyOf } from "./home.js";
import { endDialog, ordersDialog } from "./menu.js";
import { mayAbandon } from "./receiving.js";
import { mailboxDialog } from "./mailbox.js";
import { sendByMail, sendDialog } from "./sending.js";
import { afterHandOver } from "./seats.js";
import { tells } from "./story.js";
import { termed } from "./terms.js";
import { sides } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Fault } from "./transport.js" */

const MOST_HIGHLIGHTS = 3;

const notice = (/** @type {(Child | Child[])[]} */ ...words) => make("div", { class: "notice" }, ...words);

/**
 * How the latest battles ended, and what else has moved a track, since the player's last turn began. Once they have
 * acted again, only this turn counts.
 * @param {Game} game
 */
function highlights({ view, board }) {
  const names = (board.position?.tracks ?? []).map(({ name }) => name.toLowerCase());
  const acted = view.story.some(({ turn, seat }) => turn === view.turn && seat === view.viewer);
  const first = view.turn - (acted ? 0 : view.players.length);
  const recent = [...view.story, ...view.foreseen].filter(({ turn }) => turn >= first);
  const told = recent.map(({ lines, marks }) => {
    const isScored = (/** @type {string} */ line) => names.some((name) => line.toLowerCase().includes(name));
    const fought = marks.some((mark) => "Battle" in mark);
    // The line before a track's is its cause.
    return lines.filter(
      (line, at) => (fought && line.includes("battle")) || lines.slice(at, at + 2).some(isScored),
    );
  });
  return told.flat().slice(-MOST_HIGHLIGHTS);
}

/**
 * The others' last step and their talk, for a window that is too small to show the story beside the question.
 * @param {Game} game
 */
export function lately(game) {
  const { view, stage, rulebook } = game;
  const [last, notable] = [[...view.story, ...view.foreseen].findLast(tells), highlights(game)];
  const lines = notable.length === 0 && last && last.seat !== view.viewer ? last.lines : notable;
  const own = view.story.findLastIndex((it) => it.seat === view.viewer && tells(it));
  const talk = view.story.slice(own + 1).filter(({ say }) => say);
  return [
    lines.length > 0 && !view.over && says(...termed(rulebook, lines.join(" "))),
    ...talk.map(({ seat, say }) =>
      make("p", { class: "talk" }, `${stage.seats[seat].name}: `, make("q", {}, say)),
    ),
  ];
}

/**
 * @param {Game} game
 * @param {Fault} fault
 */
function routeTrouble(game, fault) {
  const abandon = async () => (await mayAbandon()) && game.ask({ do: "sync", abandon: true });
  const fork = fault.remedy === "choose_branch" && button("Take their version…", abandon);
  const [cause, cure] = faultWords(fault);
  const more = fork && button("What to do…", () => explain(fault, fork), "link");
  if (fault.remedy === "send_file")
    return notice(
      cause,
      button("Send it as a file…", () => sendDialog(game), "link"),
    );
  const mend =
    (fault.remedy === "set_up_mailbox" && button("Set up my mailbox…", () => mailboxDialog(), "link")) ||
    (fault.remedy === "readdress" && button("Send it again…", () => sendByMail(game), "link"));
  return notice(make("b", {}, "This game could not be carried."), cause, more || cure, mend);
}

/**
 * @param {Game} game
 * @param {string[]} told The program's own notices.
 */
export function notices(game, told) {
  const { would_stop, players, seats, over, reminders } = game.view;
  const trouble = home.list.games.find((it) => keyOf(it) === game.key)?.trouble;
  const willing = over ? [] : would_stop.map((seat) => players[seat].seat);
  const agree =
    seats.some((seat) => !willing.includes(seat)) && button("Agree…", () => endDialog(game, "stop"), "link");
  const withdraw =
    game.view.format > 1 && button(agree ? "Refuse" : "Withdraw", () => game.ask({ do: "withdraw" }), "link");
  return [
    ...[...new Set(told)].map((words) => notice(words)),
    game.notes.fault &&
      notice(
        "Your latest notes are not saved. ",
        button("Open them", () => game.notes.open(), "link"),
      ),
    reminders.restored &&
      notice(
        "This game came from a backup. If you have moved since, open another player's latest file first.",
      ),
    !game.talk.standsAlone &&
      game.talk.text &&
      game.view.choices.length === 0 &&
      notice("In this older game, talk travels only with a move. What you typed is kept for your next one."),
    trouble && routeTrouble(game, trouble),
    willing.length > 0 &&
      notice(`The ${sides(game.view, willing)} offer to stop with no winner. `, agree, withdraw),
    game.view.handed_over && notice("You have handed your seat over.", afterHandOver(game)),
    takeBack(game),
    pace(game),
    vote(game),
  ];
}

/** @param {Game} game */
function takeBack(game) {
  const { take_back: asked, players, seats, reminders } = game.view;
  if (!asked) return null;
  const refuse = (/** @type {string} */ label) =>
    button(label, () => game.ask({ do: "refuse_take_back" }), "link");
  if (seats.includes(players[asked.seat].seat))
    return notice("You have asked to take your last move back. ", refuse("Withdraw"));
  return notice(
    `The ${players[asked.seat].side} ask to take their last move back. `,
    reminders.take_back && [
      button("Grant it", () => game.ask({ do: "grant_take_back" }), "link"),
      refuse("Refuse"),
    ],
    make(
      "details",
      {},
      make("summary", {}, "What would be taken back"),
      asked.steps.map((step) => says(step)),
    ),
  );
}

/** @param {Game} game */
function pace(game) {
  const { time_left, overdue, my_move } = game.view;
  const claim = overdue && !my_move && button("Record a claim", () => game.ask({ do: "claim" }), "link");
  return time_left && (overdue ? notice(`${time_left} `, claim) : aside(time_left));
}

/** @param {Game} game */
function vote(game) {
  const { would_drop, players, viewer, waiting_for, my_move } = game.view;
  if (would_drop.length === 0 || my_move || viewer === null || would_drop.includes(viewer)) return null;
  const voters = would_drop.map((seat) => players[seat].seat);
  return notice(
    `The ${sides(game.view, voters)} vote to go on without the ${sides(game.view, waiting_for)}. `,
    button("Agree…", () => game.ask({ do: "drop", absent: waiting_for[0] }), "link"),
  );
}

/** @param {Game} game */
export function orders(game) {
  const { offered, words } = game.view.orders;
  if (offered.length === 0 || game.view.practice) return [];
  const open = (/** @type {string} */ label) => button(label, () => ordersDialog(game), "link");
  if (words.length === 0) return [open("Leave orders for this battle…")];
  const clear = button(
    "Clear them",
    () => game.ask({ do: "orders", answers: [], if_challenged: "stop" }),
    "link",
  );
  return [notice(words.join(" ")), open("Change orders…"), clear];
}
