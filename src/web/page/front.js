// The front page: the player's games, and the ways to begin another.
import { ticking } from "./clock.js";
import { BY_TOUCH, chooseFiles, mayAskToNotify } from "./device.js";
import { aside, button, row, says, way } from "./dialog.js";
import { fill, icon, make, set, shape } from "./dom.js";
import { attempt } from "./faults.js";
import { lookInFolder } from "./folders.js";
import { addressOf, home, isDue, keyOf } from "./home.js";
import { homeScreenNotice } from "./installing.js";
import { leagueDialog } from "./league.js";
import { lessonList } from "./lessons.js";
import { judge } from "./organiser.js";
import { pasteDialog, receiveFiles } from "./receiving.js";
import { mailboxDialog } from "./mailbox.js";
import { relaysDialog } from "./relays.js";
import { joinDialog, joining, startDialog } from "./starting.js";
import { keyless, storageNotes, storageTrouble } from "./storage.js";
import { call, program } from "./transport.js";
import { against, ago, counted, deadline, isAlone, routeName, sentence, sides, spoken } from "./words.js";

/** @import { GameListRow, Invitation } from "./types.js" */

const DELIVERY = { unsent: "not sent yet", handed_out: "turn handed out", arrived: "turn arrived" };

const BY_RELAY = { waiting: "waiting to leave", on_relay: "turn on a relay" };

let unfolded = false;

/** @param {GameListRow} game */
function state(game) {
  if (game.result?.winner && game.seats.length === 1)
    return game.result.winner === game.seat ? "You won" : "You lost";
  if (game.over) return "Over";
  if (game.my_move) return "Your move";
  if (game.relay?.turn === "waiting") return "Waiting to leave";
  if (game.unsent > 0) return "To send";
  const open = game.players.some(({ fingerprint }) => !fingerprint);
  return open ? "Waiting to be joined" : `${sides(game, game.waiting_for)} to move`;
}

/**
 * What the player could miss without opening the game.
 * @param {GameListRow} game
 */
function reminders({ reminders: it, dates, over, practice }) {
  const due = over ? null : dates?.due;
  const all = [
    it.take_back && "A request to take back waits for your answer",
    it.offer && "An offer to stop waits for your answer",
    it.vote && "A vote waits for your answer",
    it.unread_talk > 0 && counted(it.unread_talk, "unread message"),
    due ? ticking(() => deadline(due)) : !over && dates?.doubtful && "Its last date is impossible",
    it.orders && "Standing orders are active",
    it.key_owed && !practice && "Your key is not published yet",
    it.partial && "Only a part of their turn has come",
    it.restored && "Restored from a backup",
  ];
  return all.filter(Boolean).map((words) => make("span", { class: "reminder" }, words));
}

/** @param {GameListRow} game */
function line(game) {
  const title = home.titleOf(game);
  const seat = title.seats.find(({ id }) => id === game.seat) ?? title.seats[0];
  const { since, dates } = game;
  const facts = [
    spoken(game.scenario),
    game.turn ? `turn ${game.turn}` : "set-up",
    since && ticking(() => ago(dates && !dates.doubtful ? dates.last : since)),
    game.route &&
      !(game.relay?.turn === "on_relay" && game.delivery !== "arrived") &&
      `by ${routeName(game.route)}`,
    game.relay?.turn && game.delivery !== "arrived"
      ? BY_RELAY[game.relay.turn]
      : !game.practice && game.delivery && DELIVERY[game.delivery],
  ];
  const shelve = () =>
    attempt(async () => {
      await call("game", { game: keyOf(game), do: "put_away", away: !game.away });
      await home.refresh(false);
    });
  return make(
    "li",
    { class: isDue(game) && "due" },
    make(
      "a",
      { href: addressOf(game), "data-key": keyOf(game) },
      icon(seat.token),
      make("h3", {}, `${title.name}, `, make("bdi", {}, against(game))),
      make(
        "p",
        { class: "quiet" },
        sides(game, game.seats),
        facts.flatMap((fact) => (fact ? [" · ", fact] : [])),
        make("span", { class: "reminders" }, reminders(game)),
        game.trouble && make("b", { class: "trouble" }, sentence(game.trouble.cause)),
      ),
      make("span", { class: "state" }, state(game)),
    ),
    set(button(game.away ? "Bring back" : "Put away", shelve, "link"), {
      "data-key": `shelve ${keyOf(game)}`,
    }),
  );
}

/** @param {Invitation} game */
function invitation(game) {
  const host = game.players.find(({ fingerprint }) => fingerprint);
  const [sender] = game.mail_to;
  const gloss = `${spoken(game.scenario)}, from ${host?.name ?? host?.fingerprint}, ${sender ? `mailed by ${sender}` : "in a shared folder"}`;
  const route = sender && says(`Your turns will be mailed to ${game.mail_to.join(" and ")}.`);
  return way(home.titleOf(game).name, gloss, () => joinDialog(game, joining(game, null), route));
}

/** What a link or button is known by across a redraw. Every game has a "Put away", so its words will not do. */
const identity = (/** @type {Element | null} */ it) => it?.getAttribute("data-key") ?? it?.textContent;

/** @param {HTMLElement} page */
export function showFront(page) {
  const { games, notices, backed_up } = home.list;
  const { invitations, fingerprint, art } = home.front;
  const focus = identity(document.activeElement);
  const section = (/** @type {string} */ heading, /** @type {GameListRow[]} */ some) =>
    some.length > 0 ? [make("h2", {}, heading), make("ul", { class: "games" }, some.map(line))] : [];
  const [away, kept] = [true, false].map((away) => games.filter((game) => game.away === away));
  const idle = kept.filter((game) => !isDue(game));
  const ontoggle = (/** @type {ToggleEvent} */ { newState }) => (unfolded = newState === "open");
  const defs = shape("svg", { class: "unseen", width: 0, height: 0, "aria-hidden": "true" });
  defs.innerHTML = art;

  const header = make(
    "div",
    {},
    make("h1", {}, "fogpost"),
    says("Wargames with hidden blocks and cards, played by mail, with nobody to trust."),
    row(
      button("New game", () => startDialog("friend"), "primary"),
      button("Open a turn or invitation…", () => chooseFiles(receiveFiles)),
      button("Paste a link or a turn", () => pasteDialog()),
    ),
  );
  const beginnings = [
    make("h2", {}, "Begin"),
    make(
      "div",
      { class: "ways" },
      way("Practise", "Play against the bot: easy, normal or hard.", () => startDialog("practice")),
      way("Play a friend", "Start a game, and send them its link.", () => startDialog("friend")),
      way("Play solitaire", "Face an opponent that follows flowcharts.", () => startDialog("solo")),
    ),
    make(
      "p",
      { class: "quiet lead" },
      "Were you invited? Paste the link or open the file with the buttons above. ",
      !BY_TOUCH && "You can also drop it on this page. ",
      !program.inPage && button("Look in a shared folder…", lookInFolder, "link"),
    ),
    keyless(),
  ];
  const footer = make(
    "footer",
    {},
    row(
      fingerprint && button("Save a backup", () => home.backUp()),
      button("Restore a backup…", () => home.restore()),
      button("Check finished games…", () => chooseFiles(judge)),
      button("Leagues…", leagueDialog),
      button("Relays…", () => relaysDialog()),
      !program.inPage && button("Mailbox…", () => mailboxDialog()),
      mayAskToNotify() &&
        (!program.inPage || games.some(({ relay }) => relay)) &&
        button("Notify me of my move", () => Notification.requestPermission().then(() => showFront(page))),
    ),
    fingerprint &&
      aside("Your key's fingerprint, by which friends can know you: ", make("code", {}, fingerprint)),
    storageNotes(),
    aside("fogpost is unofficial, and its maps and most of its numbers are a reconstruction."),
  );
  const unsafe = !backed_up && games.some((game) => !game.practice && !isAlone(game));
  const main = make(
    "main",
    {},
    storageTrouble(),
    homeScreenNotice(),
    notices.map((words) => make("p", { class: "notice" }, words)),
    unsafe &&
      make(
        "p",
        { class: "notice" },
        "Your key has no backup, and without it you cannot play on. ",
        button("Save one now", () => home.backUp(), "link"),
      ),
    invitations.length > 0
      ? [make("h2", {}, "Invitations"), make("div", { class: "ways" }, invitations.map(invitation))]
      : [],
    section("Waiting for you", kept.filter(isDue)),
    section(
      "Waiting for others",
      idle.filter((game) => !game.over),
    ),
    section(
      "Finished",
      idle.filter((game) => game.over),
    ),
    lessonList(),
    beginnings,
    away.length > 0 &&
      make(
        "details",
        { open: unfolded, ontoggle },
        make("summary", {}, `Put away (${away.length})`),
        make("ul", { class: "games" }, away.map(line)),
      ),
    footer,
  );
  const focused = page.contains(document.activeElement);
  fill(page, make("div", { id: "front" }, defs, make("header", {}, header), main));
  if (focused)
    [...page.querySelectorAll("a"), ...page.querySelectorAll("button")]
      .find((it) => identity(it) === focus)
      ?.focus();
}
