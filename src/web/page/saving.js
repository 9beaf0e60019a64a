// Saving a file that matters, such as a turn or a backup, and finding out whether it now exists.
import { save } from "./device.js";
import { aside, choose, says } from "./dialog.js";
import { make } from "./dom.js";

/** @typedef {{ name: string, text: string }} Saved */
/** @typedef {(options: { suggestedName: string, id: string }) => Promise<FileSystemFileHandle>} Picker */

/**
 * The browser's own "Save as", which says what came of it. Gives `null` if it cannot be used.
 * @param {Saved} file
 * @param {string} purpose
 */
async function saveAs({ name, text }, purpose) {
  const picker = /** @type {{ showSaveFilePicker?: Picker }} */ (window).showSaveFilePicker;
  let handle;
  try {
    handle = await picker?.call(window, { suggestedName: name, id: purpose });
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? false : null;
  }
  if (!handle) return null;
  try {
    const stream = await handle.createWritable();
    await stream.write(text);
    await stream.close();
    return true;
  } catch {
    return null;
  }
}

/**
 * A page is never told whether a download was cancelled or blocked, so the player is asked.
 * @param {Saved} file
 */
async function download(file) {
  const words = [
    says("Your browser was asked to download ", make("b", {}, file.name), "."),
    aside(
      "Look for it among your downloads. The browser does not tell this page whether the file was saved.",
    ),
  ];
  for (;;) {
    save(file);
    const answer = await choose(
      "Was the file saved?",
      words,
      [["Yes, I have it", "primary"], ["Download it again"]],
      "No",
    );
    if (answer !== 1) return answer === 0;
  }
}

/**
 * Says whether the file exists.
 * @param {Saved} file
 * @param {"turn" | "backup" | "notes" | "hand-over"} purpose The browser remembers a folder for each, so that a backup is not
 *   offered the folder that turns are shared from.
 */
export const saveSurely = async (file, purpose) => (await saveAs(file, purpose)) ?? download(file);
