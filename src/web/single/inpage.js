// Connects the page to the program that it carries, and shows when that is at work.
import { dialog } from "./dialog.js";
import { byId, fill, make } from "./dom.js";
import { Keeper } from "./keeper.js";
import { program } from "./transport.js";

const CHECKING = "Checking every move and proof…";
/** @type {Record<string, string>} */
const DOING = {
  receive: CHECKING,
  join: CHECKING,
  judge: CHECKING,
  restore: CHECKING,
  audit: CHECKING,
  act: "Proving your move…",
  send: "Ending the turn…",
  watch: "Making the replay…",
  replay: "Making the replay…",
};

const keeper = new Keeper((call) => {
  byId("working").hidden = !call;
  if (call) fill(byId("doing"), DOING[call.do ?? call.call] ?? "Working…");
});

/**
 * A frame is bound by this page's policy, which admits the replay's script only as this file has it.
 * The sandbox keeps the frame from the key.
 * @param {string} html
 */
function watch(html) {
  const replay = new DOMParser().parseFromString(html, "text/html");
  replay.querySelector("script[type=importmap]")?.remove();
  replay.querySelector("script[type=module]")?.replaceChildren(byId("replay").textContent ?? "");
  const src = URL.createObjectURL(
    new Blob(["<!DOCTYPE html>", replay.documentElement.outerHTML], { type: "text/html" }),
  );
  const frame = make("iframe", { sandbox: "allow-scripts", title: "The replay", src });
  const element = dialog("Replay", frame);
  element.classList.add("cinema");
  element.addEventListener("close", () => URL.revokeObjectURL(src));
  frame.focus();
}

program.answer = (call) => keeper.answer(call);
program.inPage = { watch, erase: () => keeper.erase(), trouble: () => keeper.trouble };

if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("offline.js");
