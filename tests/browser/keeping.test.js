// Nothing that a player typed or made is lost, and nothing counts as sent or saved before it is.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, LONG, PHONE, fogpost, folder, inspect } from "./harness.js";
import { calling, idle, open, pair, paste, seat, shows, thaw } from "./pair.js";
import { Player } from "./player.js";
import { Visitor } from "./visitor.js";

const listed = async ({ board }) => (await board.call("games")).games[0];
const plans = ({ page }) => page.getByLabel("Your plans");
const lines = (text) => text.trim().split("\n").sort();

async function write(player, text) {
  await plans(player).fill(text);
  await shows(player, "dialog [role=status]", /^Saved\.$/);
}

/** Gives the page a "Save as" that the player cancels, or whose file is whole only after `window.finish()`. */
const givePicker = ({ page }, cancelled) =>
  page.evaluate((cancelled) => {
    window.showSaveFilePicker = async () => {
      if (cancelled) throw new DOMException("", "AbortError");
      const close = () => new Promise((resolve) => (window.finish = resolve));
      return { createWritable: async () => ({ write: async (text) => (window.written = text), close }) };
    };
  }, cancelled);

test("notes outlast a reload, their limit, and the board's stopping", async (t) => {
  const { ann } = pair();
  const player = await seat(t, DESKTOP, ann.home);
  const { page } = player;
  await open(player);
  await player.choose("Notes");
  await write(player, "Hold Salang");
  assert.equal(ann("notes").trim(), "Hold Salang");

  // The reload comes before the program has heard of the new line.
  const isNotes = (request) => request.postDataJSON().do === "notes";
  await page.route("**/call", (route) =>
    isNotes(route.request()) ? route.abort("connectionreset") : route.continue(),
  );
  await plans(player).fill("Hold Salang\nThen Herat");
  await shows(player, "dialog .fault", "not saved");
  await page.unroute("**/call");
  await calling(player, "notes", () => page.reload());
  assert.equal(ann("notes").trim(), "Hold Salang\nThen Herat");

  await player.settle();
  await player.choose("Notes");
  const long = `Hold Salang\n${"long ".repeat(14_000)}`;
  await plans(player).fill(long);
  await shows(player, "dialog .fault", "64 KiB");
  await player.choose("Done");
  await page.reload();
  await player.settle();
  await player.choose("Open them");
  assert.equal(await plans(player).inputValue(), long);
  assert.equal(ann("notes").trim(), "Hold Salang\nThen Herat");
  await write(player, "Shorter");
  assert.doesNotMatch(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])),
    /Salang|Shorter/,
  );

  player.board.stop();
  await plans(player).fill("Shorter, and later");
  await shows(player, "dialog .fault", "no longer running");
  await inspect(page, "notes-unsaved");
  const file = await player.saving(() => player.choose("Save it as a file"));
  assert.equal(readFileSync(file, "utf8"), "Shorter, and later");
  assert.equal(ann("notes").trim(), "Shorter");
  await shows(player, "dialog", /The board has stopped.*your latest notes are not/s);
});

test("notes from a second tab and from the command line are merged", async (t) => {
  const { ann } = pair();
  const one = await seat(t, DESKTOP, ann.home);
  await open(one);
  const other = Object.assign(new Player(), { page: await one.page.context().browser().newPage() });
  t.after(() => other.page.close());
  // The second tab is never told of a change, so it writes on notes that are out of date.
  await other.page.goto(one.page.url());
  await other.settle();
  await other.page.route(
    "**/call",
    (route) => route.request().postDataJSON().call === "games" || route.continue(),
  );
  await calling(other, "look", () => other.choose("Notes"));

  await one.choose("Notes");
  await write(one, "first tab");
  ann("notes", "command line");
  await write(other, "second tab");
  const all = ["command line", "first tab", "second tab"];
  assert.deepEqual(lines(ann("notes")), all);
  assert.deepEqual(lines(await plans(other).inputValue()), all);
  await one.page.waitForFunction(() => document.querySelector("dialog textarea").value.includes("second"));
  await write(one, (await plans(one).inputValue()).replace("first tab", "first tab, changed"));
  assert.deepEqual(lines(ann("notes")), all.with(1, "first tab, changed"));
});

test(
  "in the single file, notes that cannot be stored outlast the browser, and are not in the clear",
  LONG,
  async (t) => {
    const visitor = await Visitor.arrive(t, "diarist", DESKTOP);
    await visitor.start("New game");
    await visitor.choose("Notes");
    const long = "ambush ".repeat(10_000);
    await plans(visitor).fill(long);
    await visitor.shows("dialog .fault", "64 KiB");
    assert.doesNotMatch(
      await visitor.page.evaluate(() => JSON.stringify([localStorage, sessionStorage])),
      /ambush/,
    );
    // Calls and drafts are stored in turn, so the draft is on disk once a later call has been answered.
    await visitor.choose("Done");
    await visitor.choose("Games");
    await visitor.choose("Put away");
    await visitor.shows("summary", "Put away (1)");
    await visitor.restart();
    await visitor.choose("Put away (1)");
    await visitor.openGame();
    await visitor.choose("Open them");
    assert.equal(await plans(visitor).inputValue(), long);
  },
);

test("talk that was only typed outlasts a reload and an undo, and goes with the turn", async (t) => {
  const { ann, bob } = pair();
  const player = await seat(t, DESKTOP, ann.home);
  const { page } = player;
  const typed = (text) => page.waitForFunction((it) => document.getElementById("talk")?.value === it, text);
  await open(player);
  await page.fill("#talk", "Good luck");
  await player.choose("Games");
  await open(player);
  await page.reload();
  await typed("Good luck");
  await player.settle();
  await player.decide("urgent");
  await typed("");
  await player.press("#undo");
  await typed("Good luck");
  await player.settle();
  await player.decide("urgent");
  await player.decide("end");

  await page.fill("#talk", "Over to you");
  await player.press("#onward");
  bob("receive", await player.saving(() => player.choose("Save a file")));
  await typed("");
  assert.deepEqual(
    bob("log")
      .match(/Good luck|Over to you/g)
      .sort(),
    ["Good luck", "Over to you"],
  );
});

test("in a game of format 1, talk that has no move to go with is kept", async (t) => {
  const sides = thaw("0.1.0/bear-trap-half", "soviet", "insurgent");
  const waiting = sides.find((side) => !side.status().my_move);
  fogpost(waiting.home, "backup", "old.backup");
  const player = await seat(t, DESKTOP, waiting.home, "-g", waiting.file);
  await open(player);
  await player.page.fill("#talk", "Still there?");
  await player.choose("Send mine again");
  await player.saving(() => player.choose("Save a file"));
  await shows(player, "#notices", "kept for your next one");
  assert.equal(await player.page.inputValue("#talk"), "Still there?");
});

test("a turn is unsent until it has left, then handed out, and then known to have arrived", async (t) => {
  const { ann, bob } = pair();
  idle(ann);
  const player = await seat(t, PHONE, ann.home);
  const { page } = player;
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await page.reload();
  await shows(player, ".due", /not sent yet.*To send/);
  await open(player);
  const by = async (way) => {
    await page.evaluate(() => document.getElementById("toast").replaceChildren());
    await player.choose("Menu");
    await player.choose("Send…");
    await player.choose(way);
  };
  const stillUnsent = async () => {
    await page.waitForFunction(() => window.told === "Nothing was sent.");
    await page.evaluate(() => (window.told = ""));
    assert.equal(await player.settle(), "Ready to send");
    assert.equal((await listed(player)).delivery, "unsent");
  };
  // A short notice goes away by itself, perhaps before a busy machine has looked.
  await page.evaluate(() => {
    const toast = document.getElementById("toast");
    new MutationObserver(() => (window.told ||= toast.textContent)).observe(toast, { childList: true });
  });

  await by(/^Share/);
  await player.choose("Not now");
  await stillUnsent();
  for (const way of ["Copy as text", "Copy in pieces"]) {
    await by(way);
    await player.choose(/^Copy (the text|piece)/);
    await shows(player, "dialog button", "Hold the text, and tap Copy");
    await page.keyboard.press("Escape");
    await stillUnsent();
  }
  await givePicker(player, true);
  await by("Save a file");
  await stillUnsent();
  await page.evaluate(() => (window.showSaveFilePicker = undefined));
  await by("Save a file");
  await shows(player, "dialog", "Was the file saved?");
  await inspect(page, "was-it-saved");
  await player.choose(/^No$/);
  await stillUnsent();

  await givePicker(player, false);
  await by("Save a file");
  await page.waitForFunction(() => Boolean(window.finish));
  assert.equal((await listed(player)).delivery, "unsent");
  await page.evaluate(() => window.finish());
  await shows(player, "#delivery", "was handed out");
  await inspect(page, "handed-out");

  await player.choose("Send mine again");
  const file = await player.saving(() => player.choose("Save a file"));
  assert.equal(readFileSync(file, "utf8"), await page.evaluate(() => window.written));
  await player.choose("Games");
  await shows(player, ".games", "turn handed out");
  bob("receive", file);
  idle(bob);
  bob.mail(ann);
  await shows(player, ".games", "turn arrived");
});

test("a turn that is copied by hand counts once all of it has been", async (t) => {
  const { ann } = pair();
  idle(ann);
  const player = await seat(t, DESKTOP, ann.home);
  await open(player);
  await player.press("#onward");
  await player.choose("Copy in pieces");
  await shows(player, "dialog", "Copy your turn");
  for (const box of await player.page.locator("dialog textarea").all()) {
    assert.equal((await listed(player)).delivery, "unsent");
    await box.selectText();
    await player.page.keyboard.press("ControlOrMeta+C");
  }
  await shows(player, "#delivery", "was handed out");
});

test("a backup counts once its file exists", async (t) => {
  const player = await seat(t, DESKTOP, "careful");
  const { page, board } = player;
  await player.start("New game");
  await player.press("#onward");
  await givePicker(player, true);
  await calling(player, "backup", () => player.choose(/^Save a backup$/));
  await player.choose("Games");
  await page.evaluate(() => (window.showSaveFilePicker = undefined));
  await player.choose("Save one now");
  await player.choose(/^No$/);
  await givePicker(player, false);
  await player.choose("Save one now");
  await page.waitForFunction(() => Boolean(window.finish));
  assert.equal((await board.call("games")).backed_up, false);
  await page.evaluate(() => window.finish());
  await page.getByText("Your key has no backup").waitFor({ state: "detached" });
  assert.equal((await board.call("games")).backed_up, true);
});

test("a restore does not bring back a move that was undone", async (t) => {
  const { ann, bob } = pair();
  const { entries } = ann.status();
  const player = await seat(t, DESKTOP, ann.home);
  await open(player);
  await player.decide("urgent");
  await player.choose("Games");
  const backup = await player.saving(() => player.choose(/^Save a backup$/));
  await open(player);
  await calling(player, "undo", () => player.press("#undo"));
  await player.choose("Games");
  await player.give("Restore a backup", backup);
  await shows(player, "dialog", "and 1 game");
  await player.choose("Close");
  assert.equal(await open(player), "Your move");
  await shows(player, "#ask", "Urgent");
  ann.mail(bob);
  assert.deepEqual([ann.status().entries, bob.status().entries], [entries, entries]);
});

test("a file in the wrong place is named, and a restored game asks before it signs", async (t) => {
  const { ann, bob } = pair();
  const { entries } = ann.status();
  const backup = join(folder, `${ann.home}.backup`);
  const player = await seat(t, DESKTOP, "pair/new-machine");
  const { page } = player;
  await player.give("Open a turn", bob.file);
  await shows(player, "dialog", /somebody else's game.*Ann.*Is this your own game\?/s);
  await inspect(page, "strangers-turn");
  await player.give("Restore a backup", bob.file);
  await shows(player, "dialog h2", "That is a turn, not a backup");
  await player.choose("Open it as a turn");
  await player.choose("Check it as an onlooker");
  await shows(player, "dialog td", "Unaudited");
  await page.keyboard.press("Escape");

  await paste(player, readFileSync(backup, "utf8"));
  await shows(player, "dialog h2", "That is a backup, not a turn");
  await page.keyboard.press("Escape");
  await player.give("Open a turn", backup);
  await shows(player, "dialog h2", "That is a backup, not a turn");
  await inspect(page, "backup-as-turn");
  await player.choose("Restore it");
  await shows(player, "dialog", "and 1 game");
  await player.choose("Close");
  await shows(player, ".reminder", "Restored from a backup");

  await open(player);
  await player.press('[data-key="verb:urgent"]');
  await shows(player, "dialog", "Have you played since the backup?");
  await inspect(page, "restored-question");
  await player.choose("Cancel");
  assert.equal((await listed(player)).entries, entries);
  await player.press('[data-key="verb:urgent"]');
  await player.choose("This is the latest");
  await shows(player, '[data-key="verb:end"]');
  assert.ok((await listed(player)).entries > entries);
});

test("a finished practice game is deleted only when the player says so", async (t) => {
  const player = await seat(t, DESKTOP, "pupil");
  await player.start("Practise", "Normal");
  await player.choose("Menu");
  await player.choose("Resign");
  await player.choose("Yes");
  await shows(player, "#whose", "Game over");
  const { game } = await listed(player);
  const again = async (answer) => {
    await player.choose("Practise");
    await player.choose(/^Start$/);
    await shows(player, "dialog", "Delete the finished game?");
    await inspect(player.page, "delete-practice");
    await player.choose(answer);
  };
  await player.choose("Games");
  await shows(player, ".games", "You lost");
  assert.doesNotMatch(await player.page.textContent(".games"), /sent|published/);
  await again("Keep it");
  assert.equal((await listed(player)).game, game);
  await again("Delete it and start");
  assert.equal(await player.settle(), "Your move");
  assert.notEqual((await listed(player)).game, game);
});
