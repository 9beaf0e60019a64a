// What follows when a call on a game is refused: a question that lets it be made again, or an explanation.
import { chooseFiles } from "./device.js";
import { aside, button, choose, says, toast } from "./dialog.js";
import { explain } from "./faults.js";
import { mayAbandon, receiveFiles } from "./receiving.js";
import { sentence } from "./words.js";

/** @import { Fields, Game } from "./game.js" */
/** @import { Fault } from "./transport.js" */

/**
 * Asks whether a game that came from a backup is as the player last left it.
 * @param {Fault} fault
 */
async function isLatest(fault) {
  const words = [
    says(sentence(fault.cause)),
    aside(
      "If you have moved in this game since the backup was made, another move now would give the game two " +
        "versions. In that case, ask another player for their latest file, and open it first.",
    ),
  ];
  const answer = await choose("Have you played since the backup?", words, [
    ["Open their latest file…", "primary"],
    ["This is the latest", "danger"],
  ]);
  if (answer === 0) chooseFiles(receiveFiles);
  return answer === 1;
}

/**
 * @param {Game} game
 * @param {Fault} fault
 * @param {Fields} fields The call that was refused.
 * @returns {Promise<import("./types.js").PageView | null>} The answer, if the call has now been made after all.
 */
export async function refused(game, fault, fields) {
  switch (fault.remedy) {
    case "confirm": {
      const yes = (await choose("Are you sure?", [says(fault.cause)], [["Yes", "danger"]], "No")) === 0;
      return yes ? game.ask(/** @type {Fields} */ ({ ...fields, confirmed: true })) : null;
    }
    case "confirm_latest":
      return (await isLatest(fault)) && (await game.ask({ do: "up_to_date" }, false))
        ? game.ask(fields)
        : null;
    case "look_again":
      toast("The game had moved on, so nothing was done. This is how it stands.");
      await game.ask({ do: "look", steps: true });
      return null;
    default: {
      const abandon = async () =>
        (await mayAbandon()) && game.ask({ do: "sync", via: fields.via, abandon: true });
      explain(fault, fault.remedy === "choose_branch" && button("Take their version…", abandon));
      return null;
    }
  }
}
