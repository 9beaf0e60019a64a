// The frame of a game's screen: a bar, the board, and the three panes that `game.js` fills.
import { button } from "./dialog.js";
import { make, set } from "./dom.js";
import { menuDialog, rulesDialog } from "./menu.js";

/** @import { Game } from "./game.js" */

const holder = (/** @type {string} */ id) => make("div", { id });

/** @param {Game} game */
export function layout(game) {
  const tab = (/** @type {string} */ pane, /** @type {string} */ label) =>
    make("button", { "data-pane": pane, "aria-pressed": String(pane === "dock") }, label);
  const pane = (/** @type {string} */ id, /** @type {string} */ label, /** @type {Node[]} */ ...children) =>
    make("section", { id, class: id === "dock" ? "pane shown" : "pane", "aria-label": label }, children);
  return make(
    "div",
    { id: "game", class: "table" },
    make(
      "header",
      { class: "bar" },
      make(
        "a",
        { class: "button", href: "#", "aria-label": "Your games" },
        "‹",
        make("span", { class: "roomy" }, " Games"),
      ),
      make("h1", {}, game.stage.title),
      make("p", { id: "headline" }),
      set(
        button("Undo", () => game.undo()),
        { id: "undo", "aria-keyshortcuts": "U" },
      ),
      set(
        button("Notes", () => game.notes.open(), "roomy"),
        { id: "notes" },
      ),
      button("Rules", () => rulesDialog(game), "roomy"),
      button("Menu", () => menuDialog(game)),
    ),
    pane(
      "dock",
      "Your move",
      ...["whose", "notices", "battle", "lately"].map(holder),
      make("div", { id: "ask", tabindex: -1 }),
      ...["step", "orders", "hand", "forecast"].map(holder),
    ),
    make("main", { id: "map" }),
    make(
      "nav",
      { id: "tabs", "aria-label": "Panes" },
      tab("dock", "Play"),
      tab("facts", "Tracks"),
      tab("more", "Story"),
    ),
    pane("facts", "Tracks and sides", ...["tracks", "tabbed-forecast", "seats"].map(holder)),
    pane(
      "more",
      "Story",
      make(
        "h2",
        {},
        "Story",
        set(
          button("See their turn again", () => game.watchAgain(), "link"),
          { id: "again" },
        ),
      ),
      game.story.element,
      game.talk.box,
    ),
    make("p", { id: "spoken", class: "unseen", role: "status" }),
  );
}
