// The goal, which is always in view: how near each side is to winning, and what the next scoring would do.
import { button, closeDialogs, dialog, row } from "./dialog.js";
import { byId, fill, icon, make } from "./dom.js";
import { showPane } from "./panels.js";
import { definitions } from "./terms.js";

/** @import { Table } from "./panes.js" */
/** @import { Goal, Goals } from "./types.js" */

/**
 * @param {Table} table
 * @param {{ goals: Goals | null, forecast: string[], over?: boolean }} view
 */
export function showGoals({ stage, rulebook }, { goals, forecast, over }) {
  const lines = (/** @type {string[]} */ all) =>
    make(
      "ul",
      { class: "listing" },
      all.map((it) => make("li", {}, it)),
    );
  const coming = () => (forecast.length > 0 ? [make("h2", {}, "What comes next"), lines(forecast)] : []);
  fill(byId("forecast"), coming());
  if (!goals) return void fill(byId("goals"));
  const tracks = () => {
    closeDialogs();
    showPane("facts");
  };
  const onclick = () =>
    dialog(
      "How to win",
      row(button("Tracks and sides", tracks, "narrow")),
      lines(goals.endings),
      coming(),
      definitions(rulebook, goals.endings.join(" ")),
    );
  const side = (/** @type {Goal} */ { score, aim }, /** @type {number} */ seat) =>
    make(
      "span",
      { class: "goal" },
      icon(stage.seats[seat].token),
      make("b", {}, aim ? `${stage.seats[seat].name}: ${score}` : score),
      make("span", {}, aim || stage.seats[seat].name),
    );
  const next = make("span", { class: "next" }, !over && goals.next, make("u", {}, "How to win"));
  fill(
    byId("goals"),
    make("button", { onclick }, make("span", { class: "sides" }, goals.sides.map(side)), next),
  );
}
