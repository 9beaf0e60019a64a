// The live page: which screen the address asks for, the tab's title, and whatever is dropped or pasted on it.
import { dropped } from "./device.js";
import { closeDialogs } from "./dialog.js";
import { byId } from "./dom.js";
import { attempt } from "./faults.js";
import { showFront } from "./front.js";
import { Game } from "./game.js";
import { home, isDue } from "./home.js";
import { Lesson } from "./lesson.js";
import { isLink, openLink } from "./link.js";
import { receiveFiles, receiveText } from "./receiving.js";
import { listen } from "./relays.js";

/** @type {Game | null} */
let game = null;
/** @type {Lesson | null} */
let lesson = null;
const asked = (what = "game") => new URLSearchParams(location.hash.slice(1)).get(what);

async function followAddress() {
  const [key, id, address] = [asked(), asked("lesson"), location.hash];
  closeDialogs();
  game?.leave();
  lesson?.leave();
  [game, lesson] = [null, null];
  const opening = !key && id && (await attempt(() => Lesson.look(id)));
  const view = key && (await attempt(() => Game.look(key)));
  await ready;
  if (key !== asked() || id !== asked("lesson")) return;
  if (view) game = new Game(byId("page"), view, name);
  else if (opening) lesson = new Lesson(byId("page"), opening);
  else history.replaceState(null, "", location.pathname + location.search);
  redraw();
  // The link's secret has just been taken out of the address, and so out of the tab's history.
  if (isLink(address)) openLink(address);
  await attempt(() => home.refresh(!game));
}

function redraw() {
  if (!asked() && !asked("lesson")) showFront(byId("page"));
  name();
}

/** The tab says where the player is needed. */
function name() {
  const others = home.list.games.filter((it) => isDue(it) && !it.practice && it.game !== game?.view.game);
  const here = game && `${game.view.my_move ? "● Your move · " : ""}${game.stage.title}`;
  document.title = `${others.length > 0 ? `(${others.length}) ` : ""}${here ?? lesson?.view.coaching.name ?? "Your games"} · fogpost`;
}

const carriesFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
addEventListener("dragover", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  if (!event.dataTransfer || !carriesFiles(event)) return;
  event.preventDefault();
  const files = dropped(event.dataTransfer);
  attempt(() => files).then((files) => void receiveFiles(files ?? []));
});
addEventListener("paste", ({ target, clipboardData }) => {
  if (!clipboardData || (target instanceof Element && target.closest("input, textarea"))) return;
  if (clipboardData.files.length > 0) receiveFiles([...clipboardData.files]);
  else receiveText(clipboardData.getData("text"));
});
addEventListener("hashchange", followAddress);
home.addEventListener("change", redraw);
for (const type of ["change", "poll"]) home.addEventListener(type, () => game?.keepUp());

const ready = attempt(() => home.refresh());
await followAddress();
home.watch();
listen();
