// The page shows what is true now: what waits in each game, all that has happened, the time, and the terms.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, fogpost, folder, inspect } from "./harness.js";
import { calling, deliver, hide, idle, open, pair, seat, shows, thaw } from "./pair.js";

const MINUTE = 60_000;
const games = async ({ board }) => (await board.call("games")).games;
const reminders = ({ page }) => page.locator(".reminder").allTextContents();

/** The second click comes after all that the first one did, as it does on a fast machine. */
async function doubleClick({ page }, selector, between) {
  await page.locator(selector).first().hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    if (clickCount === 1) await between();
  }
}

/** Resigns a game that has no other person in it, and opens it for the audit. */
async function resign(player) {
  await player.choose("Menu");
  await player.choose("Resign");
  await player.choose("Yes");
  await shows(player, "#whose", "Game over");
  while (await player.page.locator("#onward").count()) {
    await player.press("#onward");
    await player.settle();
  }
}

test("the list shows an offer, unread talk, a deadline and an owed key, and time advances", async (t) => {
  const { ann, bob } = pair();
  idle(ann);
  ann.mail(bob);
  bob("say", "Shall we stop?");
  bob("stop", "--yes");
  const player = await seat(t, PHONE, ann.home);
  await deliver(bob, player);
  const { page } = player;
  const [{ dates }] = await games(player);
  const after = async (minutes) => {
    await page.clock.setFixedTime(Date.parse(dates.last) + minutes * MINUTE);
    await page.clock.runFor(MINUTE / 4);
  };
  await page.clock.install();
  await after(2);
  await page.reload();
  await shows(player, ".due", "2 minutes ago");
  assert.deepEqual(await reminders(player), [
    "An offer to stop waits for your answer",
    "1 unread message",
    "Due in 2 days",
  ]);
  await inspect(page, "reminders");
  await after(5);
  await shows(player, ".due", "5 minutes ago");
  await after(3 * 24 * 60 + 130);
  await shows(player, ".due", /3 days ago.*Overdue by 2 hours/);

  await calling(player, "seen", () => open(player));
  await player.choose("Agree…");
  await calling(player, "end", () => player.choose("Yes"));
  // It is Bob's move, so it is he who signs the ending.
  ann.mail(bob);
  await deliver(bob, player);
  await page.reload();
  await player.settle();
  await shows(player, "#whose", "Game over");
  await player.choose("Games");
  await shows(player, ".due .reminder", "Your key is not published yet");
  assert.equal((await reminders(player)).length, 1);
});

test("an offer to stop can be refused", async (t) => {
  const { ann, bob } = pair();
  ann.mail(bob);
  bob("stop", "--yes");
  bob.mail(ann);
  const player = await seat(t, DESKTOP, ann.home);
  await open(player);
  await calling(player, "withdraw", () => player.choose("Refuse"));
  await player.page.getByText("offer to stop with no winner. Agree").waitFor({ state: "detached" });
  assert.equal((await games(player))[0].reminders.offer, false);
});

test("the list shows a vote to answer", async (t) => {
  const sides = thaw("0.2.0/hammer-and-sickle-half", "anarchist", "bolshevik", "new-nations", "white");
  const [absent] = sides[0].status().waiting_for;
  const [voter, asked] = sides.filter((side) => !side.status().my_move);
  voter("drop", absent, "--yes");
  voter.mail(asked);
  const player = await seat(t, DESKTOP, asked.home);
  await shows(player, ".due .reminder", "A vote waits for your answer");
});

test("a battle shows how its totals are rounded, and the list shows standing orders", async (t) => {
  const { ann, bob } = pair();
  idle(ann);
  ann.mail(bob);
  bob("do", "urgent");
  bob("do", "move lashkar from panjshir to salang");
  const player = await seat(t, PHONE, bob.home);
  await open(player);
  await player.choose("Leave orders");
  await player.choose("+ Pass");
  await player.choose("+ Pass");
  await inspect(player.page, "orders-dialog");
  await player.choose("Leave these orders");
  await shows(player, "#orders", /In the battle in .*pass.*pass/s);
  await player.choose("‹");
  await shows(player, ".reminder", "Standing orders are active");
  await open(player);
  await player.choose("Clear them");
  await shows(player, "#orders", "Leave orders");

  const { choices } = await player.board.call("game", { game: player.game, do: "look" });
  await player.decide(choices.find((it) => /^commit lashkar/.test(it.do)).do);
  await shows(player, "#battle .side", /1\.5attacking.*counts as 1\./);
  assert.equal(await player.page.locator("#battle .rounded").count(), 1);
  await inspect(player.page, "rounding");
});

test("all that has happened since the player last looked is played out, once it can be seen", async (t) => {
  const { ann, bob } = pair();
  idle(ann);
  ann.mail(bob);
  const player = await seat(t, DESKTOP, ann.home);
  const { page } = player;
  await open(player);
  await player.choose("Games");
  // Bob's turn is followed by talk from each side, so it is no longer the last thing that he did.
  idle(bob);
  await deliver(bob, player);
  const [{ game }] = await games(player);
  await player.board.call("game", { game, do: "say", text: "One moment" });
  bob("receive", ann.file);
  bob("say", "Take your time");
  await deliver(bob, player);
  const unseen = async () => (await player.board.call("game", { game: player.game, do: "look" })).unseen;

  await page.clock.install();
  await page.addInitScript(() =>
    Object.defineProperty(document, "hidden", { value: true, configurable: true }),
  );
  await page.locator(".games a").click();
  await shows(player, "#whose", "What happened");
  await hide(player);
  await page.reload();
  await shows(player, "#whose", "What happened");
  await page.clock.runFor(10 * MINUTE);
  assert.equal(await page.textContent("#step .told"), "");
  assert.ok((await unseen()) >= 3);

  await player.choose("Pause");
  await hide(player, false);
  const told = [];
  await calling(player, "seen", async () => {
    while (await page.locator("#skip").count()) {
      told.push(await page.textContent("#step .told"));
      await player.choose("Next ›");
    }
  });
  assert.match(told.join("\n"), /Insurgents.*Urgent.*One moment.*Take your time/s);
  assert.equal(await unseen(), 0);
  await page.reload();
  await shows(player, "#whose", "Your move");
});

test("the guest is shown the pace, and the host who has joined", async (t) => {
  const [host, guest] = await Promise.all([seat(t, DESKTOP, "host"), seat(t, PHONE, "guest")]);
  await host.choose("New game");
  await host.choose("More");
  assert.equal(await host.page.locator("dialog [name=format]").count(), 0);
  await host.start("3 days");
  const send = async (player) => {
    await player.choose("Menu");
    await player.choose("Send…");
    await player.choose("Not now");
    return player.saving(() => player.choose("Save a file"));
  };
  await guest.give("Open a turn", await send(host));
  await shows(guest, "dialog", "The time allowed for each turn is 3 days.");
  await guest.page.getByLabel("Your name").fill("Gus `G` -g");
  await inspect(guest.page, "join-pace");
  await guest.choose(/^Join$/);
  await guest.settle();

  await host.choose("Games");
  await host.give("Open a turn", await send(guest));
  await host.settle();
  const { fingerprint } = await guest.board.call("front");
  await shows(host, "#notices", new RegExp(`Gus \`G\` -g.*${fingerprint}`));
  await inspect(host.page, "joined");
});

test("a double click acts once, whatever comes under the pointer", async (t) => {
  const { ann } = pair();
  const player = await seat(t, DESKTOP, ann.home);
  const { page } = player;
  await open(player);
  await player.decide("urgent");
  await player.decide("end");
  await doubleClick(player, "#undo", () => shows(player, '[data-key="verb:end"]'));
  await player.settle();
  await doubleClick(player, '[data-key="verb:end"]', () => shows(player, "dialog h2", "Send"));
  assert.equal(await player.settle(), "Ready to send");
  assert.equal(await page.locator("dialog").count(), 1);
  await page.keyboard.press("Escape");

  await player.choose("Games");
  for (const side of ["soviet", "insurgent"]) await player.board.call("start", { title: "bear-trap", side });
  await page.locator(".games li").nth(2).waitFor();
  const calls = [];
  page.on("request", (request) => request.postDataJSON()?.do && calls.push(request.postDataJSON().do));
  await doubleClick(player, ".games button", () => shows(player, "summary", "Put away (1)"));
  await page.locator(".games button").first().focus();
  await page.keyboard.down("Enter");
  await shows(player, "summary", "Put away (2)");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("Enter");
  await calling(player, "games", () => hide(player, false));
  assert.deepEqual(calls, ["put_away", "put_away"]);
});

test("a rematch keeps the level, and is made once", async (t) => {
  const player = await seat(t, DESKTOP, "loner");
  const { page } = player;
  for (const [opening, count] of [
    ["Play solitaire", 2],
    ["Practise", 4],
  ]) {
    await player.start(opening, opening === "Practise" ? "Normal" : "Hard");
    await resign(player);
    const first = page.url();
    await player.choose("Rematch");
    await page.waitForURL((url) => url.href !== first);
    await shows(player, "#whose", /^Insurgents|What happened/);
    await player.settle();
    const second = page.url();
    assert.match(await page.textContent("#seats"), opening === "Practise" ? /the normal bot/ : /level: hard/);
    await page.goBack();
    await player.choose(/rematch/i);
    if (opening === "Practise") await player.choose("Go on with it");
    await page.waitForURL(second);
    assert.equal((await games(player)).length, count);
    await player.choose("Games");
  }
});

test("a practice game is played again with its edited ruleset, after a question", async (t) => {
  pair();
  const player = await seat(t, DESKTOP, "tinker");
  const rules = readFileSync(join(folder, "pair", "edited.rules"), "utf8");
  const wish = { title: "bear-trap", scenario: "short", side: "insurgent", rules };
  const { game } = await player.board.call("practice", wish);
  await open(player);
  await resign(player);
  await player.choose("Play again with these rules");
  await shows(player, "dialog", "replaces your last one");
  await player.choose("Yes");
  await shows(player, "#whose", "Your move");
  await player.choose("Menu");
  await shows(player, "dialog", "not the standard one");
  assert.doesNotMatch(await player.page.textContent("dialog"), new RegExp(game.slice(0, 8)));
});

test("a rematch keeps the route", async (t) => {
  const { ann, bob } = pair();
  const shared = join(folder, "pair", "shared");
  mkdirSync(shared);
  ann("resign", "--yes");
  for (const player of [ann, bob]) player("sync", "--folder", shared);
  ann("reveal");
  ann("sync");
  const player = await seat(t, DESKTOP, ann.home);
  await open(player);
  await player.choose("Rematch");
  await shows(player, "#whose", "Insurgents");
  await shows(player, "#step", "the folder shared");
});

test("an idle page redraws nothing, and looks seldom when it is out of sight", async (t) => {
  fogpost("idler", "new", "idle.yaml", "--side", "soviet");
  const player = await seat(t, DESKTOP, "idler");
  const { page } = player;
  await page.clock.install();
  await page.clock.setFixedTime(Date.parse((await games(player))[0].dates.last));
  await page.reload();
  await shows(player, ".games", "just now");
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = (address, request) => {
      window.calls.push([JSON.parse(request.body).call, performance.now()]);
      return fetch(address, request);
    };
    window.calls = [];
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((changes) => (window.changes += changes.length)).observe(
      document.getElementById("page"),
      all,
    );
  });
  /** Lets time run until the page has made some more calls. */
  const watch = async (count) => {
    await page.evaluate(() => ([window.calls, window.changes] = [[], 0]));
    while (await page.evaluate((count) => window.calls.length < count, count)) await page.clock.runFor(5000);
    return page.evaluate(() => ({ calls: window.calls, changes: window.changes }));
  };
  assert.equal((await watch(8)).changes, 0);
  await open(player);
  await watch(2);
  assert.equal((await watch(4)).changes, 0);

  await player.choose("Games");
  await shows(player, ".games");
  await hide(player);
  await watch(2);
  const { calls } = await watch(6);
  assert.deepEqual(new Set(calls.map(([name]) => name)), new Set(["games"]));
  for (let at = 1; at < calls.length; at++) assert.ok(calls[at][1] - calls[at - 1][1] >= 29_000);
});
