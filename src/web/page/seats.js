// Handing a seat to a substitute, and taking one.
import { aside, button, closeDialogs, dialog, row, says } from "./dialog.js";
import { make } from "./dom.js";
import { home } from "./home.js";
import { saveSurely } from "./saving.js";
import { nameField, opening, ruleset, seating } from "./starting.js";
import { call } from "./transport.js";
import { paceWords, sides, spoken } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { OtherGame, Upload } from "./types.js" */

/**
 * Asks, and then saves the file. It can be saved again for as long as nobody has taken the seat.
 * @param {Game} game
 */
export async function handOver(game) {
  closeDialogs();
  const did = (await game.ask({ do: "hand_over", side: game.view.seat }))?.did;
  if (did?.command !== "hand_over" || !(await saveSurely(did, "hand-over"))) return;
  dialog(
    "Give this file to the substitute",
    says("They open ", make("b", {}, did.name), " on their own fogpost page, and play on from there."),
    says("Send it to them alone. Whoever has it can see your pieces and take your seat."),
    aside("Never put it in a folder that you share with the other players."),
    row(button("Close", closeDialogs, "primary")),
  );
}

/**
 * What a player who has handed their seat over can still do.
 * @param {Game} game
 */
export const afterHandOver = (game) =>
  row(
    button("Save the file again…", () => handOver(game)),
    button("Keep the seat…", () => game.ask({ do: "cancel_hand_over" })),
  );

/**
 * @param {OtherGame} game
 * @param {string} seat
 * @param {Upload} file
 */
export function substituteDialog(game, seat, file) {
  const join = (/** @type {Record<string, string>} */ { name }) =>
    call("join", { game: game.game, file, name: name.trim() || null });
  dialog(
    `Take over the ${sides(game, [seat])}`,
    opening(
      "Take the seat",
      join,
      says(`You are asked to play on in a game of ${home.titleOf(game).name} (${spoken(game.scenario)}).`),
      says(make("b", {}, paceWords(game))),
      seating(game),
      aside(
        "The player who is leaving knows what the seat holds now, and will see nothing that comes later.",
      ),
      ruleset(game.ruleset_differences),
      nameField(),
    ),
  );
}
