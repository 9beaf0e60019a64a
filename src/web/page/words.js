// Wording that several parts of the page share.
import { capital, list } from "./dom.js";

/** @import { GameInfo, PlayerStatus, RouteAddress, Summary } from "./types.js" */
/** @typedef {Summary & PlayerStatus & GameInfo & { practice: string | null }} OwnGame What a view and a listed game share. */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS = [
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * A file's name at its start keeps its spelling.
 * @param {string} words
 */
export const sentence = (words) =>
  (/^\S+\.\w/.test(words) ? words : capital(words)) + (/[.?!]$/.test(words) ? "" : ".");

/** @param {string} id */
export const spoken = (id) => capital(id.replaceAll("-", " "));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

/** @param {string} time In RFC 3339. */
export function ago(time) {
  const past = (Date.now() - Date.parse(time)) / 1000;
  const unit = SECONDS.find(([, length]) => past >= length);
  return unit ? RELATIVE.format(-Math.floor(past / unit[1]), unit[0]) : "just now";
}

/**
 * A length of time, as in "1 day 12 hours".
 * @param {number} seconds
 * @param {number} units The most units to give. What is left over is dropped.
 */
export function span(seconds, units = Infinity) {
  const lengths = /** @type {[string, number][]} */ ([...SECONDS.slice(1), ["second", 1]]);
  const counts = lengths.map(([, length], at) =>
    Math.floor((seconds % (lengths[at - 1]?.[1] ?? Infinity)) / length),
  );
  return counts
    .flatMap((count, at) => (count > 0 ? [counted(count, lengths[at][0])] : []))
    .slice(0, units)
    .join(" ");
}

/** @param {string} due In RFC 3339. */
export function deadline(due) {
  const left = (Date.parse(due) - Date.now()) / 1000;
  const time = Math.abs(left) < 60 ? "less than a minute" : span(Math.abs(left), 1);
  return left < 0 ? `Overdue by ${time}` : `Due in ${time}`;
}

/** @param {Summary} game */
export const paceWords = ({ dates }) =>
  dates?.pace
    ? `The time allowed for each turn is ${span(dates.pace)}.`
    : "There is no limit on the time for a turn.";

/** @type {(game: Summary, seats: string[]) => string} */
export const sides = ({ players }, seats) =>
  list(players.filter(({ seat }) => seats.includes(seat)).map(({ side }) => side));

/** Whether one key holds every seat. */
export const isAlone = (/** @type {Pick<Summary, "players">} */ { players }) =>
  players.every(({ fingerprint }) => fingerprint === players[0].fingerprint);

/** @param {OwnGame} game */
export function against({ players, seats, practice }) {
  const others = players.filter(({ seat, fingerprint }) => fingerprint && !seats.includes(seat));
  if (practice) return `practice against ${others[0]?.name ?? "the bot"}`;
  if (isAlone({ players })) return others.length > 0 ? "solitaire" : "every side on one screen";
  if (others.length > 0)
    return `against ${list([...new Set(others.map((it) => it.name ?? `the ${it.side}`))])}`;
  return "with a seat free";
}

/** @param {RouteAddress} route */
export const routeName = (route) =>
  route.by === "folder" ? `the folder ${route.path.split(/[\\/]/).at(-1)}` : route.by;
