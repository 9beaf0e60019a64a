// Choosing a shared folder. The page may not name a path, so the program asks for it in a window of its own.
import { aside, dialog, says, toast } from "./dialog.js";
import { explain, faultOf } from "./faults.js";
import { home } from "./home.js";
import { call } from "./transport.js";

/** Gives the folder as the program spells it, or `null` if the player has backed out, there or here. */
export async function chooseFolder() {
  const waiting = dialog(
    "Choose a shared folder",
    says("fogpost has opened a window for this. If you cannot see it, look behind the browser."),
    aside(
      "Choose a folder that you share with the other players through Dropbox, Google Drive, iCloud, OneDrive, " +
        "Syncthing or the like. Keep nothing else in it.",
    ),
  );
  try {
    const folder = await call("choose_folder");
    await home.refresh();
    const isWanted = waiting.open;
    waiting.close();
    return isWanted ? folder : null;
  } catch (error) {
    explain(faultOf(error));
    return null;
  }
}

/** For a player who has been invited through a folder. The front page lists what waits there. */
export async function lookInFolder() {
  if ((await chooseFolder()) && home.front.invitations.length === 0)
    toast("No invitation is there yet. It will be listed here when it comes.");
}
