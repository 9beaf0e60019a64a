// What the player is to do when there is nothing to decide: send, wait, publish a key, or read the verdict.
import { BY_TOUCH, chooseFiles, mayAskToNotify } from "./device.js";
import { aside, button, choose, dialog, row, says } from "./dialog.js";
import { fill, make } from "./dom.js";
import { attempt } from "./faults.js";
import { addressOf, home, isDue } from "./home.js";
import { lessonLink } from "./lessons.js";
import { linkDialog } from "./link.js";
import { endDialog, replayLink } from "./menu.js";
import { once } from "./presses.js";
import { pasteDialog, receiveFiles } from "./receiving.js";
import { sendBy, sendDialog, sync, usualWay } from "./sending.js";
import { practise } from "./starting.js";
import { call } from "./transport.js";
import { against, routeName, sides } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Game } from "./game.js" */

/** @type {Map<string, { verdict: string, found: string }>} By position. Stored ones could be forged by another page. */
const audits = new Map();

const heading = (/** @type {string} */ words) => make("h3", {}, words);

/** The first sentence, and the rest. */
const headed = (/** @type {string} */ text) => /^(.*?\.) (.*)$/s.exec(text)?.slice(1) ?? [text, ""];

/** @type {(label: string, gloss: string, onclick: () => unknown) => HTMLElement} */
const onward = (label, gloss, onclick) =>
  make(
    "button",
    { id: "onward", class: "primary", onclick: once(onclick) },
    label,
    gloss !== "" && make("small", {}, gloss),
  );

/**
 * Two people may share the screen, so the next seat's cards and pieces wait behind this.
 * @param {import("./types.js").PageView} view
 * @param {() => unknown} show
 */
export function curtain(view, show) {
  const title = `The ${sides(view, [view.seat ?? ""])} are next`;
  const element = dialog(title, row(button("Show their side", () => element.close(), "primary")));
  element.classList.add("curtain");
  element.addEventListener("close", show);
}

/**
 * One player may hold several seats, and two may share a screen.
 * @param {Game} game
 */
function freeSeats(game) {
  const free = game.view.over ? [] : game.view.players.filter(({ fingerprint }) => !fingerprint);
  const take = (/** @type {(typeof free)[0]} */ { seat, side }) =>
    button(
      `Play the ${side}${game.view.seat ? " here too" : ""}`,
      () => game.ask({ do: "join", side: seat }),
      "link",
    );
  return free.length > 0 && row(free.map(take));
}

/** @param {Game} game */
const waitingToLeave = (game) =>
  make(
    "p",
    { id: "delivery", class: "quiet" },
    "Your turn is waiting to leave. It goes as soon as a relay can be reached, while fogpost is open. ",
    button("Send another way…", () => sendDialog(game), "link"),
  );

/** @param {Game} game */
const linkToShare = (game) =>
  game.view.relay?.needs_link && row(button("Show the link", () => linkDialog(game), "primary"));

/**
 * Where the player's last turn has got to. It can be sent again whatever the answer.
 * @param {Game} game
 */
function delivery(game) {
  const { delivery, route, relay } = game.view;
  if (relay?.turn === "on_relay" && delivery !== "arrived")
    return make(
      "p",
      { id: "delivery", class: "quiet" },
      `Your ${game.view.entries === 1 ? "invitation" : "turn"} is on a relay.`,
    );
  if (relay?.turn === "waiting") return waitingToLeave(game);
  const words = {
    unsent: "Your turn has not been sent yet.",
    handed_out: `Your turn was handed out${route ? ` by ${routeName(route)}` : ""}. Nothing shows yet that it has arrived.`,
    arrived: "Your last turn has arrived.",
  };
  const again = delivery !== "unsent" && !relay && button("Send mine again…", () => sendDialog(game), "link");
  return make("p", { id: "delivery", class: "quiet" }, delivery && words[delivery], " ", again);
}

/** @param {Game} game */
function send(game) {
  const { view } = game;
  if (view.practice || view.alone) return [onward("End turn", "", () => game.handOver())];
  if (view.relay?.turn === "waiting" && !view.my_move)
    return [!view.over && heading(headed(view.standing)[0]), waitingToLeave(game), linkToShare(game)];
  const inviting = view.players.some(({ fingerprint }) => !fingerprint);
  const midway = view.turn === 0 || game.board.position?.battle;
  const label = inviting ? "Send the invitation" : view.over || midway ? "Send" : "End turn and send";
  const next = `The ${sides(view, view.waiting_for)} are next.${view.can_undo ? " Until you send, you can undo." : ""}`;
  const usual = usualWay();
  const another = button("Send another way…", () => sendDialog(game), "link");
  return [
    says(
      view.over ? "The other players have yet to see this." : inviting || view.my_move ? view.standing : next,
    ),
    view.delivery === "unsent" && !inviting && delivery(game),
    ...(view.route
      ? [onward(label, `by ${routeName(view.route)}`, () => sync(game)), another]
      : usual && !inviting
        ? [onward(label, usual.label, () => sendBy(game, usual)), another]
        : [onward(`${label}…`, "", () => sendDialog(game))]),
  ];
}

/**
 * @param {Game} game
 * @param {string} awaited
 */
function wait(game, awaited) {
  const { route } = game.view;
  const elsewhere = home.list.games.find((it) => isDue(it) && !it.practice && it.game !== game.view.game);
  const notifyMe = button(
    "Notify me",
    () => Notification.requestPermission().then(() => notifyMe.remove()),
    "link",
  );
  return [
    route
      ? says(`${awaited} will come by ${routeName(route)}, and show here by itself.`)
      : says(
          `${awaited} can be ${BY_TOUCH ? "opened as a file" : "dropped anywhere on this page"}, or pasted.`,
        ),
    !route &&
      row(
        button("Open its file…", () => chooseFiles(receiveFiles), "primary"),
        button("Paste it", () => pasteDialog()),
      ),
    linkToShare(game),
    delivery(game),
    route && mayAskToNotify() && notifyMe,
    elsewhere &&
      make(
        "a",
        { class: "button", href: addressOf(elsewhere) },
        "Next game: ",
        make("bdi", {}, against(elsewhere)),
      ),
  ];
}

/**
 * An audit checks every proof again, so its finding is remembered for as long as the log stays the same.
 * @param {Game} game
 * @returns {Promise<{ verdict: string, found: string }>}
 */
async function audit({ key, view: { game, position } }) {
  const earlier = audits.get(`${game} ${position}`);
  if (earlier) return earlier;
  /** @type {{ verdict: string, lines: string[] }} */
  const { verdict, lines } = await call("audit", { game: key });
  const found = lines.slice(lines.findLastIndex((line) => line.startsWith("Audit: "))).join(" ");
  audits.set(`${game} ${position}`, { verdict, found });
  return { verdict, found };
}

/** @param {Game} game */
function verdict(game) {
  const box = make("div", { class: "verdict", role: "status" }, "Checking every move and proof…");
  attempt(async () => {
    const { verdict, found } = await audit(game);
    const [head, rest] = headed(found);
    fill(box, make("b", {}, head), ` ${rest}`).classList.add(verdict);
  });
  return box;
}

/**
 * The practice game of the next side, at the same level. One that is under way is not replaced unasked.
 * @param {Game} game
 * @returns {Promise<import("./words.js").OwnGame | null>}
 */
async function practiceRematch({ view: { title, scenario, players, viewer, level } }) {
  const side = players[((viewer ?? 0) + 1) % players.length].seat;
  await home.refresh(false);
  const begun = home.list.games.find((it) => it.practice === `${title}-${scenario}-${side}` && !it.over);
  if (!begun) return practise({ title, scenario, side, level });
  const answer = await choose(
    "You have such a game already",
    [says(`You are playing the ${sides(begun, [side])} in a game of ${against(begun)}.`)],
    [
      ["Go on with it", "primary"],
      ["Delete it and start afresh", "danger"],
    ],
  );
  if (answer === 1) return practise({ title, scenario, side, level, restart: true });
  return answer === 0 ? begun : null;
}

/** @param {Game} game */
function afterwards(game) {
  const { practice, rematch } = game.view;
  // Only the program has an edited ruleset's text, and it starts such a practice game again on the same side.
  if (practice && game.constants.ruleset_differences.length > 0)
    return row(
      replayLink(game),
      button("Play again with these rules…", () => game.ask({ do: "rematch" })),
    );
  const begin = () =>
    attempt(async () => {
      const again = await (practice
        ? practiceRematch(game)
        : call("game", { game: game.key, do: "rematch" }));
      if (again) location.hash = addressOf(again);
    });
  return row(replayLink(game), button(rematch ? "Open the rematch" : "Rematch, with sides swapped", begin));
}

/**
 * @param {import("./types.js").PageView} view
 * @param {import("./types.js").Ended} result
 */
function outcome({ seats }, { winner, text }) {
  const own = seats.includes(winner ?? "") ? "You won" : "You lost";
  const words = !winner ? "Nobody won" : seats.length === 1 ? own : "Game over";
  return make("div", { class: "outcome" }, heading(words), says(text));
}

/**
 * The way past the choices of set-up, unless one of them is already as quick.
 * @param {Game} game
 */
function readyMade(game) {
  const { turn, choices } = game.view;
  if (turn > 0 || choices.length === 0 || choices.some(({ picks }) => picks.length === 1)) return null;
  const take = once(() => game.ask({ do: "set_up" }));
  return row(
    lessonLink(game.view.title),
    make("button", { id: "ready-made", class: "primary", onclick: take }, "Choose for me"),
  );
}

/**
 * @param {Game} game
 * @returns {Child[]}
 */
export function nextStep(game) {
  const { view } = game;
  const result = view.result && outcome(view, view.result);
  switch (view.next.step) {
    case "send":
      return [result, ...send(game), freeSeats(game)];
    case "receive": {
      const open = view.players.some(({ fingerprint }) => !fingerprint);
      const [head, rest] = headed(view.standing);
      return [
        heading(head),
        rest !== "" && says(rest),
        ...wait(game, open ? "Their answer" : "Their turn"),
        freeSeats(game),
      ];
    }
    case "await_answers": {
      const asked = (view.next.seats ?? []).map((seat) => view.players[seat].seat);
      return [
        heading(`The ${sides(view, asked)} have yet to answer.`),
        aside("The game waits, because your next step would end the proposal. To play on, withdraw from it."),
        ...wait(game, "Their answer"),
      ];
    }
    case "reveal":
      if (view.practice)
        return [result, onward("Open everything", "and audit the game", () => game.handOver())];
      return [
        result,
        says(
          "Publish your key for this game. Once every player has, all that was hidden is opened and audited.",
        ),
        onward("Publish my key", "It opens this game alone", () => game.sign({ do: "reveal" })),
      ];
    case "await_keys": {
      const hiding = (view.next.seats ?? []).map((seat) => view.players[seat].seat);
      const words = `The ${sides(view, hiding)} have yet to publish their key, which the audit needs.`;
      return [result, aside(words), ...wait(game, "It"), afterwards(game)];
    }
    case "audit":
      return [result, verdict(game), !view.alone && !view.practice && delivery(game), afterwards(game)];
    case "end":
      return [
        says("Your key for this game has been published, so you can make no more moves."),
        row(
          button("Resign…", () => endDialog(game, "resign")),
          button("Offer to stop…", () => endDialog(game, "stop")),
        ),
      ];
    case "join":
    case "look_on":
      if (view.handed_over) return [heading(view.standing)];
      return [
        heading(view.standing),
        aside("You hold no seat in this game."),
        freeSeats(game),
        row(replayLink(game)),
      ];
    default:
      return [readyMade(game)];
  }
}
