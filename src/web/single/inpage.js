// Connects the page to the program that it carries, and shows when that is at work.
import { watch } from "./cinema.js";
import { plainStore } from "./database.js";
import { byId, fill } from "./dom.js";
import { Keeper } from "./keeper.js";
import { LockedStore } from "./lock.js";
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

/** Pages that are opened from disk may share their storage. Only a page on the web has an origin of its own. */
const encrypted = !["http:", "https:"].includes(location.protocol);
const locked = encrypted ? new LockedStore((texts) => keeper.describe(texts)) : null;

/** @type {Keeper} */
const keeper = new Keeper(locked ?? plainStore, (call) => {
  byId("working").hidden = !call;
  if (call) fill(byId("doing"), DOING[call.call === "game" ? call.do : call.call] ?? "Working…");
});

async function erase() {
  await keeper.erase();
  if (!locked) localStorage.clear();
}

program.answer = (call) => keeper.answer(call);
program.inPage = { watch, erase, trouble: () => keeper.trouble, encrypted };
program.drafts = program.habits = locked?.memory ?? program.habits;

if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("offline.js");
