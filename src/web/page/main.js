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
import { Study } from "./study.js";

/** @type {Game | null} */
let game = null;
/** @type {Lesson | Study | null} */
let exercise = null;
const asked = (/** @type {string} */ what) => new URLSearchParams(location.hash.slice(1)).get(what);
const SCREENS = ["game", "lesson", "study"];

/**
 * Fetches what the address asks for, and gives a function that puts it on the screen.
 * @param {HTMLElement} page
 */
async function look(page) {
  const [key, id, studied] = SCREENS.map(asked);
  if (key) return Game.look(key).then((view) => () => (game = new Game(page, view, name)));
  if (id) return Lesson.look(id).then((view) => () => (exercise = new Lesson(page, view)));
  if (!studied) return null;
  const opening = await Study.look(new URLSearchParams(location.hash.slice(1)));
  return () => (exercise = new Study(page, opening));
}

async function followAddress() {
  const [wanted, address] = [String(SCREENS.map(asked)), location.hash];
  closeDialogs();
  game?.leave();
  exercise?.table.leave();
  [game, exercise] = [null, null];
  const show = SCREENS.some(asked) && (await attempt(() => look(byId("page"))));
  await ready;
  if (wanted !== String(SCREENS.map(asked))) return;
  if (show) show();
  else history.replaceState(null, "", location.pathname + location.search);
  redraw();
  // The link's secret has just been taken out of the address, and so out of the tab's history.
  if (isLink(address)) openLink(address);
  await attempt(() => home.refresh(!game));
}

function redraw() {
  if (!SCREENS.some(asked)) showFront(byId("page"));
  name();
}

/** The tab says where the player is needed. */
function name() {
  const others = home.list.games.filter((it) => isDue(it) && !it.practice && it.game !== game?.view.game);
  const here = game && `${game.view.my_move ? "● Your move · " : ""}${game.stage.title}`;
  document.title = `${others.length > 0 ? `(${others.length}) ` : ""}${here ?? exercise?.name ?? "Your games"} · fogpost`;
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
