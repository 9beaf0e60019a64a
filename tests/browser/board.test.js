// The live page beyond one whole game: the other titles, the keyboard, every way of carrying, and what goes wrong.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, fogpost, folder, inspect } from "./harness.js";
import { HOSTILE, calling, hide, idle, open, pair, paste, seat, shows, typist } from "./pair.js";

test("Hammer and Sickle is played against bots by touch, through a battle", async (t) => {
  const player = await seat(t, PHONE, "lenin");
  await player.start("Practise", "Hammer and Sickle", "Don republic");
  await inspect(player.page, "hammer");
  const { choices } = await player.board.call("game", { game: player.game, do: "look" });
  await player.decide(choices.findLast((it) => it.do.startsWith("attack")).do);
  await shows(player, "#battle", /Battle in/);
  await inspect(player.page, "hammer-battle");
  const ended = /attack.*(win|hold|take|lose)/s;
  while (!ended.test(await player.page.textContent("#story"))) {
    await ((await player.settle()) === "Your move" ? player.decide() : player.press("#onward"));
    await player.settle();
  }
  await player.press('.bar [data-pane="more"]');
  await shows(player, "#story", ended);
});

test("one screen holds both seats, and hides each from the other", async (t) => {
  const player = await seat(t, DESKTOP, "couple");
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
  // Out of sight the playing waits, so it cannot end before a busy machine has pressed Pause.
  await hide(player);
  await player.choose("See their turn again");
  await shows(player, "#whose", "What happened");
  await player.choose("Pause");
  await hide(player, false);
  await player.choose("Next ›");
  await inspect(player.page, "playback");
  await player.page.keyboard.press("Escape");
  await shows(player, "#whose", /Your move|Game over/);
  await player.choose("Rules");
  await player.choose("Using the board");
  await inspect(player.page, "rules");
});

test("pieces are dragged, an action is undone, and the command line plays in the same game", async (t) => {
  const typed = pair().ann;
  const ann = await seat(t, DESKTOP, typed.home);
  await open(ann);
  const { page } = ann;
  await shows(ann, "#forecast", /reshuffle/);
  assert.match(await page.title(), /Your move/);

  typed("do", "urgent");
  await shows(ann, '[data-key="verb:end"]');
  const armor = page
    .locator('[data-area="farah"] [data-piece].lit, [data-area="kandahar"] [data-piece].lit')
    .last();
  await armor.hover();
  const [from, entries] = [
    await armor.evaluate((it) => it.closest("[data-area]").dataset.area),
    typed.status().entries,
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
  await calling(ann, "undo", () => ann.press("#undo"));
  await shows(ann, "#whose", "Your move");
  assert.equal(typed.status().entries, entries);

  await ann.choose("Notes");
  await calling(ann, "notes", () => page.getByLabel("Your plans").fill(HOSTILE));
  await ann.choose("Done");
  assert.equal(typed("notes").trim(), HOSTILE);

  await ann.choose("Menu");
  await inspect(page, "menu");
  await ann.choose("Put away");
  await ann.choose("Put away (1)");
  await ann.choose("Bring back");
  await shows(ann, ".due", "Your move");
  ann.board.stop();
  await shows(ann, "dialog", "The board has stopped");
  assert.equal(typed.status().entries, entries);
});

test("turns go through a chat in pieces, names and talk stay text, and a fork is cured", async (t) => {
  const [{ ann, bob }, twin] = [pair(), typist("pair/twin")];
  cpSync(join(folder, ann.home), join(folder, twin.home), { recursive: true });
  cpSync(ann.file, twin.file);
  const [cat, dan] = await Promise.all([seat(t, DESKTOP, ann.home), seat(t, PHONE, bob.home)]);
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

  idle(twin);
  twin("send");
  await dan.choose("Menu");
  await dan.give("Open a turn", twin.file);
  await shows(dan, "dialog", "two versions");
  await inspect(dan.page, "fork");
  await dan.choose("Take their version");
  await dan.choose("Take theirs");
  await dan.page.locator("#story", { hasText: "Urgent" }).waitFor({ state: "attached" });
});

test("a shared folder carries the invitation and the turns", async (t) => {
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
  await fay.choose(", in a shared folder");
  await fay.choose(/^Join$/);

  // The two need not take turns in step: whoever has something to do does it.
  const hasWork = () => {
    const idle = !document.querySelector("#game[aria-busy], body.busy");
    return (
      idle && /Your move|Ready to send|What happened/.test(document.getElementById("whose")?.textContent)
    );
  };
  for (;;) {
    const player = await Promise.any([fay, eve].map((it) => it.page.waitForFunction(hasWork).then(() => it)));
    const state = await player.settle();
    if (await player.page.locator('[data-key="verb:urgent"]').count()) break;
    if (state === "Your move") await player.decide();
    else await player.page.evaluate(() => document.getElementById("onward")?.click());
  }
  await shows(fay, "#whose", "Waiting");
  // The list must have shown Fay waiting, or her move would be no news.
  for (let looks = 0; looks < 2; looks++) await calling(fay, "games", () => hide(fay, false));
  await fay.page.evaluate(() => delete window.notified);
  await eve.decide("urgent");
  await eve.decide("end");
  await eve.press("#onward");
  await fay.page.waitForFunction(() => /Your move/.test(window.notified));
  await shows(fay, "#whose", "Your move");
});

test("many files are sorted out at once, and an organiser gets a table", async (t) => {
  const { ann, bob } = pair();
  idle(ann);
  ann("send");
  const [turn, junk, broken] = [ann.file, join(folder, "shopping.txt"), join(folder, "broken.yaml")];
  writeFileSync(junk, "eggs");
  writeFileSync(broken, readFileSync(turn, "utf8").replace(/(sig\w*: )./, "$1!"));
  const finished = new URL("../../examples/finished-game.yaml", import.meta.url).pathname;
  const hal = await seat(t, DESKTOP, bob.home);
  await hal.give("Open a turn", junk, broken, turn, finished, join(folder, `${bob.home}.backup`));
  await shows(hal, "dialog", /Received 5 files/);
  const told = await hal.page.textContent("dialog");
  for (const words of [
    /a new turn/,
    /refused/,
    /It is a backup/,
    /Other people's game/,
    /Passed over: 1 file/,
  ])
    assert.match(told, words);
  await inspect(hal.page, "received");
  await hal.page.keyboard.press("Escape");

  await hal.give("Check finished games", finished, turn);
  await shows(hal, "dialog table", /clean.*unaudited/is);
  await inspect(hal.page, "organiser");
  const csv = readFileSync(await hal.saving(() => hal.choose("Save for a spreadsheet")), "utf8");
  assert.equal(csv.trim().split("\n").length, 3);
});
