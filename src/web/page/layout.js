// The frame of a game's or a lesson's screen: a bar, the goals, the board, and three panes.
import { button } from "./dialog.js";
import { make, set } from "./dom.js";
import { menuDialog, rulesDialog } from "./menu.js";

/** @import { Child } from "./dom.js" */
/** @import { Game } from "./game.js" */

const holder = (/** @type {string} */ id) => make("div", { id });

/** @param {() => unknown} undo */
export const undoButton = (undo) => set(button("Undo", undo), { id: "undo", "aria-keyshortcuts": "U" });

/**
 * @param {string} title
 * @param {Child[]} tools The buttons of the bar.
 * @param {Child[]} story What the third pane holds.
 */
export function frame(title, tools, story) {
  const tab = (/** @type {string} */ pane, /** @type {string} */ label) =>
    make("button", { "data-pane": pane, "aria-pressed": String(pane === "dock") }, label);
  const pane = (/** @type {string} */ id, /** @type {string} */ label, /** @type {Child[]} */ children) =>
    make("section", { id, class: id === "dock" ? "pane shown" : "pane", "aria-label": label }, children);
  const games = make("span", { class: "roomy" }, " Games");
  return make(
    "div",
    { id: "game", class: "table" },
    make(
      "header",
      { class: "bar" },
      make("a", { class: "button", href: "#", "aria-label": "Your games" }, "‹", games),
      make("h1", {}, title),
      make("div", { id: "where" }, holder("whose"), make("p", { id: "headline" })),
      make("button", { class: "narrow", "data-pane": "more" }, "Story"),
      tools,
    ),
    make("section", { id: "goals", "aria-label": "How near each side is to winning" }),
    pane("dock", "Your move", [
      ...["notices", "coach", "lately", "battle"].map(holder),
      make("div", { id: "ask", tabindex: -1 }),
      ...["hand", "orders", "closing", "step"].map(holder),
    ]),
    make("main", { id: "map" }),
    make(
      "nav",
      { id: "tabs", "aria-label": "Panes" },
      tab("dock", "Play"),
      tab("facts", "Tracks"),
      tab("more", "Story"),
    ),
    set(pane("facts", "Tracks and sides", ["seats", "tracks", "forecast"].map(holder)), { tabindex: 0 }),
    pane("more", "Story", story),
    make("p", { id: "spoken", class: "unseen", role: "status" }),
  );
}

/** @param {Game} game */
export function layout(game) {
  const again = set(
    button("See their turn again", () => game.watchAgain(), "link"),
    { id: "again" },
  );
  const tools = [
    undoButton(() => game.undo()),
    set(
      button("Notes", () => game.notes.open(), "roomy"),
      { id: "notes" },
    ),
    button("Rules", () => rulesDialog(game), "roomy"),
    button("Menu", () => menuDialog(game)),
  ];
  return frame(game.stage.title, tools, [make("h2", {}, "Story", again), game.story.element, game.talk.box]);
}
