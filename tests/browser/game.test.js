// A whole game between two homes, by clicks alone: one player with a mouse, and one by touch on a phone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, LONG, PHONE, fogpost, inspect, launch } from "./harness.js";
import { Player } from "./player.js";

test("a short Bear Trap is played to a clean audit", LONG, async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const [ann, bob] = await Promise.all([
    Player.at(browser, DESKTOP, "ann"),
    Player.at(browser, PHONE, "bob"),
  ]);
  t.after(() => [ann, bob].forEach(({ board }) => board.stop()));
  await inspect(bob.page, "front-empty");

  await ann.choose("New game");
  await ann.page.getByLabel("Your name").fill("Ann");
  await inspect(ann.page, "new-game");
  await ann.start("Short", "Soviets");

  /** The first time, a player is asked for a backup, and then how to send. */
  const practised = new Set();
  async function send(player) {
    if (practised.has(player)) return player.saving(() => player.press("#onward"));
    practised.add(player);
    await player.press("#onward");
    assert.match(await player.saving(() => player.choose("Save a backup")), /\.backup$/);
    await player.page.getByText("Save a file").waitFor();
    await inspect(player.page, "send");
    return player.saving(() => player.choose("Save a file"));
  }
  await bob.give("Open a turn or invitation", await send(ann));
  await bob.page.getByLabel("Your name").fill("Bob");
  assert.match(await bob.page.textContent("dialog"), /Soviets.*Ann.*standard one/s);
  await inspect(bob.page, "join");
  await bob.choose(/^Join$/);

  const seen = new Set();
  const once = (player, name) => {
    const key = `${name} ${player.touch}`;
    return seen.has(key) || (seen.add(key) && inspect(player.page, name));
  };
  let [mover, other, file] = [bob, ann];
  for (;;) {
    await mover.move(async () => {
      if (await mover.page.locator("#battle h2").count()) await once(mover, "battle");
      else if (await mover.page.locator("#board .lit[data-piece]").count()) await once(mover, "orders");
    });
    while (await mover.page.locator("#onward").count()) {
      if (await mover.page.getByText("Publish my key").count()) await mover.press("#onward");
      else file = await send(mover);
      await mover.settle();
    }
    if (await other.page.locator(".verdict").count()) break;
    const heard = other.page.waitForResponse((it) => it.request().postDataJSON()?.do === "look");
    await other.give("Open its file", file);
    await (await heard).finished();
    [mover, other] = [other, mover];
  }

  for (const { page } of [ann, bob]) {
    await page.locator(".verdict.clean", { hasText: "Audit: clean." }).waitFor();
    await inspect(page, "audit");
  }
  assert.equal(JSON.parse(fogpost("nobody", "-g", file, "audit", "--json")).verdict, "clean");
  const [replay] = await Promise.all([ann.page.waitForEvent("popup"), ann.choose("Watch the replay")]);
  await replay.locator("#place", { hasText: "Set-up" }).waitFor();
  assert.equal(await replay.inputValue("#view"), "Everything");
  await replay.close();
  await ann.choose("Menu");
  assert.match(readFileSync(await ann.saving(() => ann.choose("Save the replay")), "utf8"), /Audit: clean/);
  await ann.page.keyboard.press("Escape");

  await ann.choose("Rematch");
  await ann.page.locator("#whose", { hasText: "Insurgents" }).waitFor();
  await ann.choose("Games");
  await ann.page.locator(".games li").nth(1).waitFor();
  assert.match(await ann.page.textContent("#front"), /To send.*Finished.*against Bob/s);
  await inspect(ann.page, "front");
  await Promise.all([ann.leave(), bob.leave()]);
});
