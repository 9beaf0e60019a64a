// Connects the page to the program that it carries, and shows when that is at work.
import { watch } from "./cinema.js";
import { plainStore } from "./database.js";
import { byId, fill } from "./dom.js";
import { Keeper } from "./keeper.js";
import { LockedStore } from "./lock.js";
import { Sockets } from "./sockets.js";
import { program } from "./transport.js";

const CHECKING = "Checking every move and proof…";
/** @type {Record<string, string>} */
const DOING = {
  receive: CHECKING,
  join: CHECKING,
  judge: CHECKING,
  league: CHECKING,
  study: "Playing on…",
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
const keeper = new Keeper(
  locked ?? plainStore,
  (call) => {
    byId("working").hidden = !call || call.call === "sockets";
    if (call) fill(byId("doing"), DOING[call.call === "game" ? call.do : call.call] ?? "Working…");
  },
  (afresh) => {
    if (afresh) sockets.reset();
    stir();
  },
);
const sockets = new Sockets((call) => keeper.answer(call));

/** Whether the page is ready for the relays' news. */
let isListening = false;
const stir = () => void (isListening && sockets.work());

/** @param {() => void} wake */
function listen(wake) {
  [sockets.onnews, isListening] = [wake, true];
  stir();
}

async function erase() {
  await keeper.erase();
  if (!locked) localStorage.clear();
}

program.answer = (call) =>
  keeper.answer(call).finally(() => ["games", "front"].includes(call.call) || stir());
program.inPage = { watch, erase, listen, trouble: () => keeper.trouble, encrypted };
program.drafts = program.habits = locked?.memory ?? program.habits;

if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("offline.js");
