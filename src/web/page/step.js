// What the player is to do when there is nothing to decide: send, wait, publish a key, or read the verdict.
import { chooseFiles, mayAskToNotify, recall, remember } from "./device.js";
import { aside, button, dialog, row, says } from "./dialog.js";
import { fill, make } from "./dom.js";
import { attempt } from "./faults.js";
import { addressOf, home, isDue } from "./home.js";
import { endDialog, replayLink } from "./menu.js";
import { pasteDialog, receiveFiles } from "./receiving.js";
import { sendBy, sendDialog, sync, usualWay } from "./sending.js";
import { call } from "./transport.js";
import { against, plain, routeName, sides } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Game } from "./game.js" */

const heading = (/** @type {string} */ words) => make("h3", {}, words);

/** @type {(label: string, gloss: string, onclick: () => unknown) => HTMLElement} */
const onward = (label, gloss, onclick) =>
  make(
    "button",
    { id: "onward", class: "primary", onclick },
    label,
    gloss !== "" && make("small", {}, gloss),
  );

/**
 * Two people may share the screen, so the next seat's cards and pieces wait behind this.
 * @param {import("./shapes.js").View} view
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
    button(`Play the ${side} here too`, () => game.ask({ do: "join", side: seat }), "link");
  return free.length > 0 && row(free.map(take));
}

/** @param {Game} game */
function send(game) {
  const { view } = game;
  if (view.practice || view.alone) return [onward("End turn", "", () => game.handOver())];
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
  const elsewhere = home.shelf.games.find((it) => isDue(it) && !it.practice && it.game !== game.view.game);
  const notifyMe = button(
    "Notify me",
    () => Notification.requestPermission().then(() => notifyMe.remove()),
    "link",
  );
  return [
    route
      ? says(`${awaited} will come by ${routeName(route)}, and show here by itself.`)
      : says(`${awaited} can be dropped anywhere on this page, or pasted.`),
    !route &&
      row(
        button("Open its file…", () => chooseFiles(receiveFiles), "primary"),
        button("Paste it", () => pasteDialog()),
      ),
    row(
      button("Send mine again…", () => sendDialog(game), "link"),
      route && mayAskToNotify() && notifyMe,
    ),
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
  const earlier = JSON.parse(recall(`audit ${game}`) || "{}");
  if (earlier.position === position) return earlier;
  /** @type {{ verdict: string, lines: string[] }} */
  const { verdict, lines } = await call("game", { game: key, do: "audit" });
  const found = lines.slice(lines.findLastIndex((line) => line.startsWith("Audit: "))).join(" ");
  remember(`audit ${game}`, JSON.stringify({ position, verdict, found }));
  return { verdict, found };
}

/** @param {Game} game */
function verdict(game) {
  const box = make("div", { class: "verdict", role: "status" }, "Checking every move and proof…");
  attempt(async () => {
    const { verdict, found } = await audit(game);
    const [, head = found, rest = ""] = /^(.*?\.) (.*)$/s.exec(found) ?? [];
    fill(box, make("b", {}, head), ` ${rest}`).classList.add(verdict);
  });
  return box;
}

/** @param {Game} game */
function afterwards(game) {
  const { practice, title, scenario, players, viewer } = game.view;
  const side = players[((viewer ?? 0) + 1) % players.length].seat;
  const rematch = () =>
    attempt(async () => {
      const again = practice
        ? call("practice", { title, scenario, side })
        : call("game", { game: game.key, do: "rematch" });
      location.hash = addressOf(await again);
    });
  return row(replayLink(game), button("Rematch, with sides swapped", rematch));
}

/**
 * @param {Game} game
 * @returns {Child[]}
 */
export function nextStep(game) {
  const { view } = game;
  const result = view.result && heading(plain(view.result.text));
  switch (view.next.step) {
    case "send":
      return [result, ...send(game), freeSeats(game)];
    case "receive": {
      const open = view.players.some(({ fingerprint }) => !fingerprint);
      return [heading(view.standing), ...wait(game, open ? "Their answer" : "Their turn"), freeSeats(game)];
    }
    case "reveal":
      if (view.practice)
        return [result, onward("Open everything", "and audit the game", () => game.handOver())];
      return [
        result,
        says(
          "Publish your key for this game. Once every player has, all that was hidden is opened and audited.",
        ),
        onward("Publish my key", "It opens this game alone", () => game.ask({ do: "reveal" })),
      ];
    case "await_keys": {
      const hiding = (view.next.seats ?? []).map((seat) => view.players[seat].seat);
      const words = `The ${sides(view, hiding)} have yet to publish their key, which the audit needs.`;
      return [result, aside(words), ...wait(game, "It"), afterwards(game)];
    }
    case "audit":
      return [result, verdict(game), afterwards(game)];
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
      return [heading(view.standing), aside("You hold no seat in this game."), row(replayLink(game))];
    default:
      return [];
  }
}
