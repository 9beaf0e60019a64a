// The live page beyond one whole game: the other titles, the keyboard, every way of carrying, and what goes wrong.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { DESKTOP, PHONE, fogpost, folder, inspect, launch } from "./harness.js";
import { Player } from "./player.js";

const HOSTILE = `<img src=x onerror=alert(1)>&amp;`;
let browser;
before(async () => (browser = await launch()));
after(() => browser?.close());

async function seat(t, screen, home, ...words) {
  const player = await Player.at(browser, screen, home, ...words);
  t.after(() => player.leave());
  return player;
}

const shows = ({ page }, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const status = (home) => JSON.parse(fogpost(home, "-g", `${home}.yaml`, "status", "--json"));

/** Two homes, each with a file of its own name, at the first turn of a short Bear Trap. */
function begin(soviet, insurgent, name = "Bob") {
  const on = (home, ...words) => fogpost(home, "-g", `${home}.yaml`, ...words);
  fogpost(soviet, "new", `${soviet}.yaml`, "--side", "soviet", "--scenario", "short");
  on(insurgent, "join", `${soviet}.yaml`, "--name", name);
  for (let [mover, other] = [insurgent, soviet]; ;) {
    const actions = JSON.parse(on(mover, "actions", "--json"));
    if (actions.includes("urgent")) break;
    if (actions.length > 0) on(mover, "do", actions[0]);
    else {
      on(mover, "send");
      on(other, "receive", `${mover}.yaml`);
      [mover, other] = [other, mover];
    }
  }
  for (const home of [soviet, insurgent]) fogpost(home, "backup", `${home}.backup`);
  return on;
}

async function open(player) {
  await player.page.locator(".games a").first().click();
  await player.settle();
}

function paste({ page }, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

test("Hammer and Sickle is played against bots by touch, through a battle", async (t) => {
  const player = await seat(t, PHONE, "lenin");
  await player.start("Practise", "Hammer and Sickle", "Don republic");
  await inspect(player.page, "hammer");
  const { choices } = await player.board.call("game", { game: player.game, do: "look" });
  await player.decide(choices.findLast((it) => it.do.startsWith("attack")).do);
  await shows(player, "#battle", /Battle in/);
  await inspect(player.page, "hammer-battle");
  for (let decisions = 0; decisions < 6; decisions++) {
    if ((await player.settle()) === "Ready to send") await player.press("#onward");
    if ((await player.settle()) === "Your move") await player.decide();
  }
  await player.press('[data-pane="more"]');
  assert.match(await player.page.textContent("#story"), /attack.*(win|hold|take|lose)/s);
});

test("one screen holds both seats, and hides each from the other", async (t) => {
  const player = await seat(t, DESKTOP, "pair");
  await player.start("New game");
  await player.choose("Play the Insurgents here too");
  await player.page.locator(".curtain, #question").first().waitFor();
  if (await player.page.locator(".curtain").count()) await player.choose("Show their side");
  while (!(await player.page.locator(".curtain").count())) await player.decide();
  const hidden = await player.page.textContent("#whose b");
  assert.doesNotMatch(await player.page.textContent(".curtain h2"), new RegExp(hidden));
  await player.choose("Show their side");
  await player.page.locator("#whose b", { hasNotText: hidden }).waitFor();
});

test("solitaire is played by keyboard alone, and the opponent's turn is played out", async (t) => {
  const player = await seat(t, DESKTOP, "solo");
  player.keyboard = true;
  await player.start("Play solitaire");
  let view;
  do view = await player.decide();
  while (view.turn < 3 && !view.over);
  await player.choose("See their turn again");
  await shows(player, "#whose", "What happened");
  await player.choose("Pause");
  await player.choose("Next ›");
  await inspect(player.page, "playback");
  await player.page.keyboard.press("Escape");
  await shows(player, "#whose", /Your move|Game over/);
  await player.choose("Rules");
  await player.choose("Using the board");
  await inspect(player.page, "rules");
});

test("pieces are dragged, an action is undone, and the command line plays in the same game", async (t) => {
  const on = begin("ann", "bob");
  const ann = await seat(t, DESKTOP, "ann");
  await open(ann);
  const { page } = ann;
  await shows(ann, "#forecast", /reshuffle/);
  assert.match(await page.title(), /Your move/);

  on("ann", "do", "urgent");
  const armor = page
    .locator('[data-area="farah"] [data-piece].lit, [data-area="kandahar"] [data-piece].lit')
    .last();
  await armor.hover();
  const [from, entries] = [
    await armor.evaluate((it) => it.closest("[data-area]").dataset.area),
    status("ann").entries,
  ];
  await page.mouse.down();
  await page.mouse.move(700, 300, { steps: 2 });
  assert.ok((await page.locator(".outlines .lit").count()) > 1, "where it can go is lit");
  await page.locator('[data-area="helmand"] .name').hover({ force: true });
  await page.mouse.up();
  await ann.settle();
  if (await page.locator('[data-key="verb:move"].primary').count()) await ann.press('[data-key="verb:move"]');
  await shows(ann, "#story", new RegExp(`from ${from} to Helmand`, "i"));
  await ann.settle();
  await ann.press("#undo");
  await shows(ann, "#whose", "Your move");
  assert.equal(status("ann").entries, entries);

  await ann.choose("Notes");
  await page.getByLabel("Your plans").fill(HOSTILE);
  const saved = page.waitForResponse((it) => it.request().postDataJSON()?.do === "notes");
  await ann.choose("Done");
  await saved;
  assert.equal(on("ann", "notes").trim(), HOSTILE);

  await ann.choose("Menu");
  await inspect(page, "menu");
  await ann.choose("Put away");
  await ann.choose("Put away (1)");
  await ann.choose("Bring back");
  await shows(ann, ".due", "Your move");
  ann.board.stop();
  await shows(ann, "dialog", "The board has stopped");
  assert.equal(status("ann").entries, entries);
});

test("turns go through a chat in pieces, names and talk stay text, and a fork is cured", async (t) => {
  const on = begin("cat", "dan", HOSTILE);
  cpSync(join(folder, "cat"), join(folder, "cat-again"), { recursive: true });
  cpSync(join(folder, "cat.yaml"), join(folder, "cat-again.yaml"));
  const [cat, dan] = await Promise.all([seat(t, DESKTOP, "cat"), seat(t, PHONE, "dan")]);
  await shows(cat, ".games h3", `against ${HOSTILE}`);
  await Promise.all([open(cat), open(dan)]);

  await cat.page.fill("#talk", HOSTILE);
  const { choices } = await cat.board.call("game", { game: cat.game, do: "look" });
  await cat.decide(choices.find((it) => it.do.startsWith("resupply")).do);
  await cat.move();
  await cat.press("#onward");
  await cat.choose("Copy in pieces");
  await shows(cat, "dialog", "Copy your turn");
  await inspect(cat.page, "pieces");
  const pieces = await cat.page.locator("dialog textarea").allTextContents();
  assert.ok(pieces.every((piece) => piece.length <= 2000));

  await paste(dan, "hello");
  await shows(dan, "dialog .fault", /no /i);
  await dan.page.getByLabel("Its text").fill(pieces.toReversed().join("\nCat, today at 9:41\n"));
  await dan.choose("Receive");
  await shows(dan, "#whose", /What happened|Your move/);
  await dan.settle();
  await shows(dan, "#lately q", HOSTILE);
  for (const { page } of [cat, dan]) assert.equal(await page.locator("img").count(), 0);

  on("cat-again", "do", "urgent");
  on("cat-again", "do", "end");
  on("cat-again", "send");
  await dan.choose("Menu");
  await dan.give("Open a turn", join(folder, "cat-again.yaml"));
  await shows(dan, "dialog", "two versions");
  await inspect(dan.page, "fork");
  await dan.choose("Take their version");
  await dan.choose("Take theirs");
  await dan.page.locator("#story", { hasText: "Urgent" }).waitFor({ state: "attached" });
});

test("a shared folder carries the invitation, the turns and the orders that are left", async (t) => {
  const shared = join(folder, "Dropbox", "fogpost games");
  mkdirSync(shared, { recursive: true });
  fogpost("fay", "fingerprint");
  fogpost("fay", "backup", "fay.backup");
  const [eve, fay] = await Promise.all([seat(t, DESKTOP, "eve"), seat(t, DESKTOP, "fay")]);
  await fay.page.evaluate(() => {
    document.hasFocus = () => false;
    window.Notification = Object.assign(
      function (title) {
        window.notified = title;
      },
      { permission: "granted" },
    );
  });
  await eve.start("New game");
  await eve.press("#onward");
  await eve.choose("Not now");
  await eve.choose("Use a shared folder");
  await fay.choose("in a shared folder");
  await fay.choose(/^Join$/);

  const look = (player) => player.board.call("game", { game: player.game, do: "look" });
  // The two need not take turns in step: whoever has something to do does it.
  for (let round = 0; !(await eve.page.locator('[data-key="verb:urgent"]').count()); round++) {
    assert.ok(round < 600, "the set-up never ends");
    const player = [fay, eve][round % 2];
    const state = await player.settle();
    if (state === "Your move" && (await look(player)).turn === 0) await player.decide();
    else await player.page.evaluate(() => document.getElementById("onward")?.click());
    await player.page.waitForTimeout(50);
  }
  await fay.page.evaluate(() => delete window.notified);
  await eve.decide("urgent");
  await eve.decide("end");
  await eve.press("#onward");
  await fay.page.waitForFunction(() => /Your move/.test(window.notified));
  await shows(fay, "#whose", "Your move");
  await fay.decide("urgent");
  const hand = (await fay.page.locator(".card b").allTextContents()).join("|");
  const attack = new RegExp(`^move (${hand}) from \\w+ to (kabul|salang)$`, "i");
  await fay.decide((await look(fay)).choices.find((it) => attack.test(it.do)).do);
  await fay.choose("Leave orders");
  await fay.choose("+ Pass");
  await inspect(fay.page, "orders-dialog");
  await fay.choose("Leave these orders");
  await shows(fay, "#orders", /In the battle in .*pass/s);
  await fay.choose("Clear them");
  await shows(fay, "#orders", "Leave orders");
});

test("many files are sorted out at once, and an organiser gets a table", async (t) => {
  const on = begin("gus", "hal");
  on("gus", "auto");
  on("gus", "send");
  const [turn, junk, broken] = ["gus.yaml", "shopping.txt", "broken.yaml"].map((name) => join(folder, name));
  writeFileSync(junk, "eggs");
  writeFileSync(broken, readFileSync(turn, "utf8").replace(/(sig\w*: )./, "$1!"));
  const finished = new URL("../../examples/finished-game.yaml", import.meta.url).pathname;
  const hal = await seat(t, DESKTOP, "hal");
  await hal.give("Open a turn", junk, broken, turn, finished);
  await shows(hal, "dialog", /Received 4 files/);
  const told = await hal.page.textContent("dialog");
  for (const words of [/a new turn/, /refused/, /Other people's game/, /Passed over: 1 file/])
    assert.match(told, words);
  await inspect(hal.page, "received");
  await hal.page.keyboard.press("Escape");

  await hal.give("Check finished games", finished, turn);
  await shows(hal, "dialog table", /clean.*unaudited/is);
  await inspect(hal.page, "organiser");
  const csv = readFileSync(await hal.saving(() => hal.choose("Save for a spreadsheet")), "utf8");
  assert.equal(csv.trim().split("\n").length, 3);
});
