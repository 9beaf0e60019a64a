// What the live page's tests share: one browser for each file, and one game that is prepared once and put back.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { fogpost, folder, launch } from "./harness.js";
import { Player } from "./player.js";

export const HOSTILE = `<img src=x onerror=alert(1)>&amp;`;
const [PAIR, PREPARED] = ["pair", "pair-prepared"].map((name) => join(folder, name));

// Each board that a test starts is also stopped when the process ends.
process.setMaxListeners(50);

let browser;
before(async () => (browser = await launch()));
after(() => browser?.close());

/** Opens the board of a home until the test ends. */
export async function seat(t, screen, home, ...words) {
  const player = await Player.at(browser, screen, home, ...words);
  t.after(() => player.leave());
  return player;
}

export const shows = ({ page }, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** A player at the command line, whose game's file has the name of their home. */
export function typist(home) {
  const run = (...words) => fogpost(home, "-g", `${home}.yaml`, ...words);
  const file = join(folder, `${home}.yaml`);
  return Object.assign(run, {
    home,
    file,
    status: () => JSON.parse(run("status", "--json")),
    mail(other) {
      run("send");
      other("receive", file);
    },
  });
}

/** Whatever is drawn, the Insurgents hold a card that commits a Lashkar, and its strength has a half. */
function exportRules(file) {
  fogpost("pair/ann", "rules", "--export", file);
  const rules = readFileSync(file, "utf8")
    .replace("{mobilized: 1, fortified: 2, ambush: 1.5,", "{mobilized: 1.5, fortified: 2, ambush: 1.5,")
    .replace("cards: [lashkar]", "cards: [lashkar, sunni, shia]")
    .replace("defectors: {count: 3", "defectors: {count: 2");
  writeFileSync(file, rules);
}

function prepare(ann, bob) {
  mkdirSync(PAIR);
  const rules = join(PAIR, "edited.rules");
  exportRules(rules);
  const terms = ["--side", "soviet", "--scenario", "short", "--pace", "3d", "--rules", rules];
  fogpost(ann.home, "new", ann.file, "--name", "Ann", ...terms);
  bob("join", ann.file, "--name", HOSTILE);
  for (let [mover, other] = [bob, ann]; ;) {
    const actions = JSON.parse(mover("actions", "--json"));
    if (actions.includes("urgent")) break;
    if (actions.length > 0) mover("do", actions[0]);
    else {
      mover.mail(other);
      [mover, other] = [other, mover];
    }
  }
  for (const { home } of [ann, bob]) fogpost(home, "backup", `${home}.backup`);
  cpSync(PAIR, PREPARED, { recursive: true });
}

/** A short Bear Trap at its first turn, which is Ann's, as the Soviets. Each has a backup of that moment. */
export function pair() {
  const [ann, bob] = [typist("pair/ann"), typist("pair/bob")];
  if (existsSync(PREPARED)) {
    rmSync(PAIR, { recursive: true, maxRetries: 5 });
    cpSync(PREPARED, PAIR, { recursive: true });
  } else prepare(ann, bob);
  return { ann, bob };
}

/** The players of a game that an earlier release stored, such as "0.1.0/bear-trap-half". */
export const thaw = (game, ...sides) =>
  sides.map((side) => {
    const frozen = new URL(`../frozen/${game}/`, import.meta.url);
    cpSync(new URL(`${side}/home`, frozen), join(folder, side), { recursive: true });
    cpSync(new URL("game.yaml", frozen), join(folder, `${side}.yaml`));
    return typist(side);
  });

/** Sends a turn to a board unseen. The command line would print it, and so count it as seen. */
export function deliver(sender, { board }) {
  sender("send");
  return board.call("receive", {
    files: [{ name: "turn.yaml", bytes: readFileSync(sender.file, "base64") }],
  });
}

/** Plays a turn that needs no card and draws none. */
export function idle(player) {
  player("do", "urgent");
  player("do", "end");
}

export async function open(player) {
  await player.page.locator(".games a").first().click();
  return player.settle();
}

export function paste({ page }, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/** Puts the page out of sight, or brings it back. A headless browser has every tab in sight. */
export const hide = ({ page }, hidden = true) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Does something, and waits until the page's next call of this name has been answered. */
export async function calling({ page }, name, action) {
  const isIt = (response) => {
    const call = response.request().postDataJSON();
    return (call?.do ?? call?.call) === name;
  };
  const [response] = await Promise.all([page.waitForResponse(isIt), action()]);
  await response.finished();
}
