// Whole games from the single file on disk against the command line, with the browser restarted on the way.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, LONG, PHONE, fogpost, folder, inspect } from "./harness.js";
import { Visitor } from "./visitor.js";

/** Every game reaches it. */
const RESTART_TURN = 2;

async function play(t, { name, screen, browser, hosting }) {
  const visitor = await Visitor.arrive(t, name, screen, { browser });
  const rival = (...words) => fogpost(`${name}-rival`, "-g", `${name}.yaml`, ...words);
  const status = () => JSON.parse(rival("status", "--json"));
  let [letters, revealed, restarted] = [0, false, false];

  function answer() {
    if (status().my_move) rival("auto");
    if (status().over && !revealed) {
      rival("send");
      rival("reveal");
      revealed = true;
    }
    const file = join(folder, `${name}-${letters++}.txt`);
    rival("send", "--armor", ...(letters === 1 ? ["--all"] : []), "--out", file);
    return file;
  }

  if (hosting) {
    await visitor.start("Play a friend", "Short", "Soviets");
    rival("join", await visitor.send());
    await visitor.receive(answer());
  } else {
    const terms = ["--side", "soviet", "--scenario", "short"];
    fogpost(`${name}-rival`, "new", `${name}.yaml`, ...terms);
    await visitor.give("Open a turn or invitation", answer());
    await visitor.choose(/^Join$/);
  }

  let file;
  for (;;) {
    while ((await visitor.settle()) === "Your move") {
      const { turn } = await visitor.decide();
      if (turn < RESTART_TURN || restarted) continue;
      const look = () => visitor.board.call("game", { game: visitor.game, do: "look" });
      await visitor.settle();
      const before = await look();
      await visitor.restart();
      await visitor.openGame();
      assert.ok(before.unsent > 0);
      assert.deepEqual(await look(), before);
      await inspect(visitor.page, `single-${name}-game`);
      restarted = true;
    }
    while (await visitor.page.locator("#onward").count()) {
      if (await visitor.page.getByText("Publish my key").count()) await visitor.press("#onward");
      else rival("receive", (file = await visitor.send()));
      await visitor.settle();
    }
    if (await visitor.page.locator(".verdict").count()) break;
    await visitor.receive(answer());
  }

  assert.ok(restarted);
  await visitor.shows(".verdict.clean", "Audit: clean.");
  assert.equal(JSON.parse(rival("audit", "--json")).verdict, "clean", file);
  t.diagnostic(`${status().turn} turns, ${letters} letters, ${visitor.presses} presses`);

  await visitor.choose("Watch the replay");
  const replay = visitor.page.frameLocator("iframe");
  await replay.locator("#place", { hasText: "Set-up" }).waitFor();
  assert.equal(await replay.locator("#view").inputValue(), "Everything");
}

test("a whole game, begun on the page, in Chromium", LONG, (t) =>
  play(t, { name: "desk", screen: DESKTOP, hosting: true }),
);

test("a whole game, by touch at a phone's size", LONG, (t) => play(t, { name: "phone", screen: PHONE }));

test("a whole game, in Firefox", LONG, (t) => play(t, { name: "fox", screen: DESKTOP, browser: "firefox" }));
