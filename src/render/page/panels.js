// What stands beside the board in both the replay and the live page: tracks, seats, the battle and the story.
import { icon, make, set, tally, within } from "./dom.js";
import { explained } from "./tips.js";

/** @import { Child } from "./dom.js" */
/** @import { Battle, Panel, Told, Track } from "./film.js" */
/** @import { Rulebook } from "./rulebook.js" */
/** @import { Side, Stage } from "./types.js" */

/** A track with more spaces than this is a gauge. */
const MOST_BOXES = 13;

/** @param {Side} seat */
export const colours = ({ fill, ink, line }) => ({ "--fill": fill, "--on-fill": ink, "--line": line });

/** @param {number} turn */
export const turnName = (turn) => (turn ? `Turn ${turn}` : "Set-up");

/**
 * @param {Rulebook} rulebook
 * @param {string} word
 */
export const rule = (rulebook, word) => () => {
  const excerpt = rulebook.excerpt(word);
  return excerpt.length > 0 ? [make("h3", {}, word), ...excerpt] : [];
};

/**
 * @param {Track} track
 * @param {Rulebook} rulebook
 * @param {number} [next] Where it is expected to go.
 */
export function track({ name, value, least, most, ends }, rulebook, next = value) {
  const spaces = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  const boxed = spaces.length <= MOST_BOXES;
  const mark = (/** @type {number} */ at) =>
    at === value ? "now" : at === next ? "next" : at * value >= 0 && Math.abs(at) < Math.abs(value) && "past";
  const boxes = spaces.map((at) => make("span", { class: mark(at) }, boxed && at));
  const reading = least < 0 ? `${value > 0 ? "+" : ""}${value}` : `${value} of ${most}`;
  const element = make(
    "div",
    { class: "track", tabindex: 0, role: "group", "aria-label": name },
    make("p", {}, make("b", {}, name), make("span", {}, reading)),
    make("div", { class: boxed ? "boxes" : "boxes gauge", "aria-hidden": "true" }, boxes),
    ends &&
      make(
        "p",
        {},
        ends.map((end, at) => make("span", {}, at ? `${end} ›` : `‹ ${end}`)),
      ),
  );
  return explained(element, rule(rulebook, name));
}

/**
 * @param {Side} seat
 * @param {Child[]} rest
 */
export const banner = (seat, ...rest) =>
  make("div", { class: "banner", ...colours(seat) }, icon(seat.token), make("b", {}, seat.name), rest);

/** The seats whose longer facts the reader has unfolded. */
const unfolded = new Set();

/**
 * @param {Side} seat
 * @param {Panel} panel
 * @param {Rulebook} rulebook
 * @param {{ player?: string, cards?: boolean }} options Who holds the seat, and whether to list its hand.
 */
export function seatPanel(
  seat,
  { hand, forces, counts, details },
  rulebook,
  { player = "", cards = true } = {},
) {
  const count = (/** @type {string[]} */ [label, value]) =>
    explained(make("span", {}, `${label} `, make("b", {}, value)), rule(rulebook, label));
  const card = (/** @type {[string, number]} */ [name, copies]) =>
    explained(make("span", {}, copies > 1 ? `${copies} ${name}` : name), () => [
      make("h3", {}, name),
      make("p", {}, rulebook.card(name)?.text),
    ]);
  const ontoggle = (/** @type {ToggleEvent} */ { newState }) =>
    unfolded[newState === "open" ? "add" : "delete"](seat.name);
  const facts = details.flatMap(([label, value]) => [make("dt", {}, label), make("dd", {}, value)]);
  return make(
    "div",
    { class: "seat", ...colours(seat) },
    banner(seat, make("bdi", {}, player)),
    make("p", { class: "counts" }, [["On the map", String(forces)], ...counts].map(count)),
    cards && make("p", { class: "chips" }, [...tally(hand ?? [])].map(card)),
    facts.length > 0 &&
      make(
        "details",
        { open: unfolded.has(seat.name), ontoggle },
        make("summary", {}, `More on the ${seat.name}`),
        make("dl", {}, facts),
      ),
  );
}

/**
 * @param {Stage} stage
 * @param {Battle | null} battle
 * @param {string[]} outlook
 */
export function battlePanel(stage, battle, outlook = []) {
  if (!battle) return [];
  const sides = battle.sides.map(({ seat, strength, counts_as, committed }, at) =>
    make(
      "div",
      { class: "side" },
      banner(stage.seats[seat]),
      make("p", { class: "strength" }, make("b", {}, strength), at ? "defending" : "attacking"),
      counts_as &&
        make("p", { class: "rounded" }, "Rounded down, it counts as ", make("b", {}, counts_as), "."),
      make(
        "ul",
        {},
        committed.map((phrase) => make("li", {}, phrase)),
      ),
    ),
  );
  return [
    make("h2", {}, `Battle in ${stage.areas[battle.area].name}`),
    make("div", { class: "sides" }, sides),
    outlook.length > 0 &&
      make("p", { class: "outlook" }, make("span", {}, outlook.slice(0, -1).join(" ")), " ", outlook.at(-1)),
  ];
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * One entry of the story.
 * @param {Stage} stage
 * @param {Told} passage
 * @param {string[]} asides What only some onlookers know of it.
 */
export function passage({ seats }, { seat, lines, say, date }, asides = []) {
  return make(
    "li",
    colours(seats[seat]),
    icon(seats[seat].token),
    lines.map((line) => make("p", {}, line)),
    asides.map((line) => make("p", { class: "aside" }, line)),
    typeof say === "string" &&
      make("p", { class: "talk" }, `Table talk from the ${seats[seat].name}: `, make("q", {}, say)),
    date && make("time", { datetime: date, title: "By its signer's clock" }, WHEN.format(new Date(date))),
  );
}

/** @param {string[][]} entries Each is a name and a drawing. */
export const legend = (entries) =>
  make(
    "ul",
    { class: "legend" },
    entries.map(([name, art]) => make("li", {}, icon(art), name)),
  );

/**
 * Where there is room for only one pane beside the board, this shows it.
 * @param {string} id
 */
export function showPane(id) {
  for (const pane of within(document, ".pane")) pane.classList.toggle("shown", pane.id === id);
  for (const tab of within(document, "#tabs button"))
    set(tab, { "aria-pressed": String(tab.dataset.pane === id) });
}

document.addEventListener("click", ({ target }) => {
  const pane = target instanceof Element && target.closest("[data-pane]")?.getAttribute("data-pane");
  if (pane) showPane(pane);
});
