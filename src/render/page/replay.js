// The replay: a film of a whole game, to step through. The page's address says which moment and view it shows.
import { Board, DARK } from "./board.js";
import { charts } from "./charts.js";
import { byId, fill, make, set, within } from "./dom.js";
import { Film } from "./film.js";
import { battlePanel, legend, passage, seatPanel, showPane, track, turnName } from "./panels.js";
import { savePicture } from "./picture.js";
import { Rulebook } from "./rulebook.js";
import { explainBoard, showTip } from "./tips.js";

/** @import { Reel, Stage, Topic } from "./types.js" */

const PACE_MS = 1100;
/** A sandboxed frame may not go to its own links, and the browser's history belongs to the page around it. */
const FRAMED = window.parent !== window;

/** @type {{ stage: Stage, reel: Reel, topics: Topic[], chances: [number, number[]][] }} */
const { stage, reel, topics, chances } = JSON.parse(byId("data").textContent ?? "");
const [film, rulebook] = [new Film(stage, reel), new Rulebook(topics)];
const { frames, last } = film;
const board = new Board(byId("map"), stage, { tap: (_, target) => showTip(target) });
const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
const viewBox = /** @type {HTMLSelectElement} */ (byId("view"));
const moveCharts = charts(film, chances, go);
let [at, view, timer, noting] = [0, 0, 0, 0];

const turnStart = (/** @type {number} */ frame) =>
  frames.findIndex(({ turn }) => turn === frames[frame].turn);
const turnEnd = (/** @type {number} */ frame) =>
  frames.findLastIndex(({ turn }) => turn === frames[frame].turn);
const firstClosing = frames.findIndex(({ entry }) => entry === null);

const inThisView = (/** @type {string} */ moment) =>
  `#${moment}&view=${encodeURIComponent(reel.views[view])}`;

/** @param {number} frame */
function address(frame) {
  const { entry } = frames[frame];
  return inThisView(entry === null ? `closing=${frame - firstClosing + 1}` : `entry=${entry}`);
}

/**
 * Goes where an address says, which is also how the browser's Back, Forward and Reload keep their place.
 * An address that names no view keeps the present one.
 * @param {string} hash
 */
function follow(hash) {
  const asked = new URLSearchParams(hash.slice(1));
  const number = (/** @type {string} */ name) => Math.trunc(Number(asked.get(name))) || 0;
  const named = reel.views.indexOf(asked.get("view") ?? "");
  if (named >= 0) view = named;
  if (asked.has("closing")) go(firstClosing < 0 ? last : firstClosing + number("closing") - 1);
  else if (asked.has("turn")) go(frames.findLastIndex(({ turn }) => turn <= number("turn")));
  else go(frames.findLastIndex(({ entry }) => entry !== null && entry <= number("entry")));
}

/** Each battle's area, and its first and last frames. */
const battles = frames.flatMap(({ fought }, frame) => {
  const under = (/** @type {number} */ earlier) => film.position(earlier).battle?.area;
  const unfinished = frame === last ? under(frame) : undefined;
  return [...new Set([...fought, ...(unfinished === undefined ? [] : [unfinished])])].map((area) => {
    let first = frame;
    while (first > 0 && under(first - 1) === area && !frames[first - 1].fought.includes(area)) first--;
    return { area, first, end: frame };
  });
});
const battleLinks = battles.map(({ area, first }) =>
  make(
    "a",
    { onclick: () => showPane("dock") },
    stage.areas[area].name,
    make("span", {}, turnName(frames[first].turn)),
  ),
);

const turningPoints = within(document, "#turning a").map((link) => ({
  link,
  moment: link.getAttribute("href")?.slice(1) ?? "",
}));

/** @param {number} frame */
function go(frame) {
  const before = at;
  at = Math.max(0, Math.min(last, frame));
  const [position, start, now] = [film.position(at, view), turnStart(at), frames[at]];
  const turn = frames.slice(start, at + 1);
  // The position that ends a turn already names the next one.
  const ends = at < last && frames[at + 1].turn > now.turn;
  fill(byId("headline"), ends ? film.position(Math.max(0, start - 1)).headline : position.headline);
  fill(byId("place"), `${turnName(now.turn)}, ${now.entry === null ? "closing" : `entry ${now.entry}`}`);
  [scrub.value, viewBox.selectedIndex] = [String(at), view];
  for (const id of ["back", "turn-back"]) set(byId(id), { "aria-disabled": String(at === 0) });
  for (const id of ["next", "turn-next"]) set(byId(id), { "aria-disabled": String(at === last) });

  board.show(position, film.traces(turn), at === before + 1 ? now.moves : null);
  board.seek(
    position.battle ? [position.battle.area] : (turn.findLast(({ places }) => places.length)?.places ?? []),
  );
  fill(byId("battle"), battlePanel(stage, position.battle));
  fill(
    byId("tracks"),
    position.tracks.map((it) => track(it, rulebook)),
  );
  fill(
    byId("seats"),
    position.seats.map((panel, seat) => seatPanel(stage.seats[seat], panel, rulebook)),
  );
  const story = fill(
    byId("story"),
    turn.map((it) => passage(stage, it, it.asides[view])),
  );
  story.scrollTop = story.scrollHeight;
  moveCharts(at);
  battles.forEach(({ first, end }, number) =>
    set(battleLinks[number], { href: address(first), "aria-current": first <= at && at <= end && "true" }),
  );
  for (const { link, moment } of turningPoints) set(link, { href: inThisView(moment) });
  // Browsers refuse a page that rewrites its address too often, as a held key would.
  clearTimeout(noting);
  noting = setTimeout(note, 150);
  if (at === last && timer) run();
}

function note() {
  if (!FRAMED) history.replaceState(null, "", address(at));
}

function run() {
  if (!timer && at === last) go(0);
  clearInterval(timer);
  timer = timer ? 0 : setInterval(() => go(at + 1), PACE_MS);
  fill(byId("run"), timer ? "Pause" : "Play");
}

function picture() {
  const [name, { tracks }] = [reel.views[view], film.position(at, view)];
  const facts = [`View: ${name}`, ...tracks.map((it) => `${it.name} ${it.value}`)].join("  ·  ");
  const file = `${stage.title} ${turnName(frames[at].turn)} ${name}`.toLowerCase().replace(/\W+/g, "-");
  savePicture(stage.sheet, [`${stage.title}: ${byId("headline").textContent}`, facts], file);
}

/** A replay knows no rules, so only one that the board has opened can be played on. It says which game that is. */
const studied = document.querySelector("[data-study]")?.getAttribute("data-study");

function playOn() {
  const entry = film.lastEntry(at);
  const moment = new URLSearchParams({
    view: reel.views[view],
    ...(entry < Infinity && { entry: `${entry}` }),
  });
  note();
  if (FRAMED) parent.postMessage(`${moment}`, "*");
  else location.assign(`../#${new URLSearchParams({ study: studied ?? "" })}&${moment}`);
}

/** @type {[string, string, () => void][]} Stepping by turns lands on the end of each, where all its moves show. */
const controls = [
  ["turn-back", "PageUp", () => go(turnStart(at) - 1)],
  ["back", "ArrowLeft", () => go(at - 1)],
  ["run", " ", run],
  ["next", "ArrowRight", () => go(at + 1)],
  ["turn-next", "PageDown", () => go(turnEnd(Math.min(at + 1, last)))],
  ["", "Home", () => go(0)],
  ["", "End", () => go(last)],
];
for (const [id, , onclick] of controls) if (id) set(byId(id), { onclick });
document.addEventListener("keydown", (event) => {
  const action = controls.find(([, key]) => key === event.key)?.[2];
  const native =
    event.key === " " && within(document, "button, select, summary").some((it) => it === event.target);
  if (!action || native || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
set(byId("picture"), { onclick: picture });
set(byId("play-on"), { onclick: playOn, hidden: !studied });
set(scrub, { max: last, oninput: () => go(Number(scrub.value)) });
fill(
  viewBox,
  reel.views.map((name) => make("option", {}, name)),
);
viewBox.disabled = reel.views.length === 1;
viewBox.onchange = () => {
  view = viewBox.selectedIndex;
  go(at);
  note();
};
fill(
  byId("battles"),
  battles.length > 0 ? battleLinks : make("p", { class: "quiet" }, "None has been fought."),
);
fill(byId("legend"), legend([...Object.entries(reel.legend), ...stage.legend]));
explainBoard(board, rulebook);
board.light(DARK);
document.addEventListener("click", (event) => {
  const hash = /** @type {Element} */ (event.target).closest("a[href^='#']")?.getAttribute("href");
  if (!hash || (!FRAMED && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
  event.preventDefault();
  note();
  if (!FRAMED) history.pushState(null, "", hash);
  follow(hash);
});
// By the time that this is heard, `note` may have rewritten the page's own address.
addEventListener("hashchange", ({ newURL }) => follow(new URL(newURL).hash));
// A browser that brings the page back may have reset its controls.
addEventListener("pageshow", () => go(at));
follow(location.hash);
