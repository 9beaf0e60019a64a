// Drawing a position of a game: the board, and the panes beside it that say the same in words.
import { byId, fill, make } from "./dom.js";
import { Film } from "./film.js";
import { showGoals } from "./goals.js";
import { lately } from "./notices.js";
import { banner, battlePanel, seatPanel, track } from "./panels.js";
import { isTheirs, tells } from "./story.js";

/** @import { Position } from "./film.js" */
/** @import { Game } from "./game.js" */
/** @import { Rulebook } from "./rulebook.js" */
/** @import { Frame, Move, PageView, Stage } from "./types.js" */
/**
 * @typedef {object} Table What a game's screen and a lesson's both draw with.
 * @property {import("./board.js").Board} board
 * @property {Stage} stage
 * @property {Rulebook} rulebook
 * @property {{ viewer: number | null } & Partial<Pick<PageView, "players" | "solo">>} view
 */

export const isDeciding = (/** @type {PageView} */ { next }) =>
  ["decide", "change_places"].includes(next.step);

/**
 * @param {Table} table
 * @param {Position} position
 * @param {string} traces
 * @param {Move[] | null} moves
 * @param {string[]} outlook
 */
export function showTable({ board, stage, rulebook, view }, position, traces, moves, outlook = []) {
  const player = (/** @type {number} */ seat) =>
    seat === view.viewer ? "you" : (view.players?.[seat].name ?? (view.solo ? `level: ${view.solo}` : ""));
  board.show(position, traces, moves);
  fill(byId("headline"), position.headline);
  fill(byId("battle"), battlePanel(stage, position.battle, outlook));
  fill(
    byId("tracks"),
    position.tracks.map((it) => track(it, rulebook)),
  );
  fill(
    byId("seats"),
    position.seats.map((panel, seat) =>
      seatPanel(stage.seats[seat], panel, rulebook, { player: player(seat), cards: seat !== view.viewer }),
    ),
  );
}

/** @type {(table: Table, words: string, seat: number) => unknown} */
export const showWhose = ({ stage }, words, seat) =>
  fill(byId("whose"), banner(stage.seats[seat], make("bdi", {}, words)));

/**
 * Shows one step of what happened while the player was away.
 * @param {Game} game
 * @param {Film} film
 * @param {Position} position
 * @param {Frame[]} played
 * @param {Frame} first The first frame to be played.
 */
export function showPast(game, film, position, played, first) {
  const [last, { story }] = [played.at(-1), game.view];
  showTable(game, position, film.traces(played), last?.moves ?? null);
  showWhose(game, "What happened", (last ?? first).seat);
  const told = played.findLast(({ entry }) => entry)?.entry ?? (first.entry ?? 1) - 1;
  game.story.show(story.slice(0, story.findIndex(({ entry }) => entry === told) + 1));
  game.board.seek(position.battle ? [position.battle.area] : (last?.places ?? []));
}

/** @param {PageView} view */
function state(view) {
  if (view.over) return "Game over";
  if (isDeciding(view)) return "Your move";
  if (view.relay?.turn === "waiting" && !view.my_move) return "Waiting to leave";
  return view.next.step === "send" ? "Ready to send" : "Waiting";
}

/**
 * Shows the game as it stands.
 * @param {Game} game
 * @param {Move[] | null} moves
 */
export function showPresent(game, moves) {
  const { view, board } = game;
  const film = new Film(game.stage, view.now);
  const [position, opening, story] = [film.position(0), !board.position, [...view.story, ...view.foreseen]];
  showTable(game, position, film.traces(film.frames), moves, view.battle_outlook);
  showGoals(game, view);
  game.story.show(story);
  showWhose(game, state(view), view.viewer ?? 0);
  fill(byId("lately"), lately(game));
  const asked = isDeciding(view) ? (view.question ?? "") : view.standing;
  fill(byId("spoken"), [...(story.findLast(tells)?.lines ?? []), asked].join(" "));
  const held = position.areas.flatMap(({ art }, area) => (art.includes("data-piece") ? [area] : []));
  const middle = held.slice(held.length >> 1).slice(0, 1);
  if (position.battle) board.seek([position.battle.area], !opening, "close");
  else board.seek([...held, ...middle, ...film.frames[0].places.slice(-1)], !opening, "wide");
  game.talk.box.hidden = Boolean(view.alone || view.practice || (view.over && view.format === 1));
  byId("again").hidden = !view.story.some((it) => isTheirs(view, it) && tells(it));
}
