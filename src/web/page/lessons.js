// The lessons on the front page, and the first game that follows them.
import { button } from "./dialog.js";
import { make, set } from "./dom.js";
import { attempt } from "./faults.js";
import { addressOf, home } from "./home.js";
import { practise } from "./starting.js";
import { program } from "./transport.js";

/** @import { ListedLesson } from "./types.js" */

const KEPT = "fogpost-lessons";
/** The courses whose lists the player has unfolded. */
const unfolded = new Set();

export const lessonAddress = (/** @type {string} */ id) => `#lesson=${id}`;

/**
 * A page that is opened from disk stores nothing until it has a passphrase, and a lesson is no reason to ask for one.
 * Which lessons are finished is no secret, so such a page also keeps that in the open.
 * @param {string} [id] One more that has been finished.
 * @returns {string[]}
 */
export function noteFinished(id) {
  if (!program.inPage?.encrypted) return [];
  try {
    const ids = localStorage.getItem(KEPT)?.split(" ") ?? [];
    if (id && !ids.includes(id)) localStorage.setItem(KEPT, [...ids, id].join(" "));
    return ids;
  } catch {
    return [];
  }
}

/**
 * Opens an easy practice game that is ready for its first turn.
 * @param {string} title
 */
export function firstGame(title) {
  const { seats, scenarios } = home.titleOf({ title });
  const scenario = scenarios.find((it) => it === "short") ?? scenarios[0];
  return attempt(async () => {
    const view = await practise({ title, scenario, side: seats[0].id, ready: true });
    if (!view) return;
    const welcome = `You play the ${seats[0].name}, against the bot. Undo takes back any move until you end your turn.`;
    home.tidings.set(view.game, [welcome]);
    location.hash = addressOf(view);
  });
}

/** @param {ListedLesson[]} lessons Those of one course. */
function course(lessons) {
  const [{ course: name, title }, next] = [lessons[0], lessons.find(({ done }) => !done)];
  const done = lessons.filter((it) => it.done).length;
  const line = (/** @type {ListedLesson} */ it) =>
    make("li", {}, make("a", { href: lessonAddress(it.id) }, it.name), it.done && " ✓");
  const ontoggle = (/** @type {ToggleEvent} */ { newState }) =>
    unfolded[newState === "open" ? "add" : "delete"](name);
  const first = set(
    button("Play a first game", () => firstGame(title)),
    { "data-key": `first ${name}` },
  );
  const onward = next && {
    class: "button primary",
    href: lessonAddress(next.id),
    "data-key": `learn ${name}`,
  };
  return make(
    "div",
    { class: "course" },
    make("h3", {}, name),
    onward ? make("a", onward, done > 0 ? "Go on" : "Start") : first,
    make(
      "details",
      { open: unfolded.has(name), ontoggle },
      make("summary", {}, `${done} of ${lessons.length} lessons done`),
      make("ol", {}, lessons.map(line)),
    ),
  );
}

function allLessons() {
  const kept = noteFinished();
  return home.front.lessons.map((it) => ({ ...it, done: it.done || kept.includes(it.id) }));
}

/**
 * For a friend who came by a link, and so has not seen the front page: the first lesson of a title that is left.
 * @param {string} title
 */
export function lessonLink(title) {
  const next = allLessons().find((it) => it.title === title && !it.done);
  return next && make("a", { class: "button", href: lessonAddress(next.id) }, "Take a lesson");
}

export function lessonList() {
  const lessons = allLessons();
  const courses = [...new Set(lessons.map((it) => it.course))];
  const each = courses.map((name) => course(lessons.filter((it) => it.course === name)));
  return [make("h2", {}, "Learn by playing"), make("div", { class: "ways" }, each)];
}
