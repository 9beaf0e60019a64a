// The single file and the served board in WebKitGTK, which has Safari's engine, against the program.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { RELAY, folder, fogpost, serve } from "../browser/harness.js";
import { host } from "../browser/hosting.js";
import { ON_DISK } from "../browser/visitor.js";
import { SHORT_GAME, attend, onLinux, status, until, verdict } from "./rivals.js";
import { WebKitPlayer } from "./webkit-player.js";

/** How to get the address of each form of the page. */
const FORMS = {
  "the single file on disk": () => ON_DISK,
  "the hosted copy": async (t) => (await host(t, process.env.SITE)).address,
  "the served board": async (t, name) => {
    const board = await serve(name);
    t.after(board.stop);
    return board.address;
  },
};

/** A whole game takes minutes, so only one is played out. In the others the rival resigns after this turn. */
const WHOLE = "served-files";
const LAST_TURN = 2;

function attendOrResign(name, rival) {
  const { turn, over, my_move } = status(rival);
  if (name !== WHOLE && my_move && !over && turn > LAST_TURN) rival("resign", "--yes");
  else attend(rival);
}

/** Plays to the audit. `answer` has the rival play, and `send` is called when the page has something to send. */
async function play(t, player, rival, { send, answer }) {
  let isReloaded = false;
  while (!(await player.has(".verdict"))) {
    if ((await player.settle()) === "Your move") {
      const { turn } = await player.decide();
      if (turn < 1 || isReloaded) continue;
      const { position } = await player.look();
      await player.reload();
      await player.settle();
      assert.equal((await player.look()).position, position);
      await player.screenshot("game");
      isReloaded = true;
    } else if (await player.has("#onward", /Publish my key/)) await player.press("#onward");
    else if (await player.has("#onward")) await send();
    else if (!(await player.has(".verdict"))) await answer();
  }
  await player.shows(".verdict.clean", /Audit: clean/);
  await player.screenshot("audit");
  assert.ok(isReloaded);
  t.diagnostic(`${status(rival).turn} turns, ${player.presses} presses`);
}

for (const [form, address] of Object.entries(FORMS)) {
  const short = form.split(" ")[1];

  test(`${form} plays a game by files`, async (t) => {
    const [name, rival] = [`${short}-files`, onLinux(`${short}-files-rival`)];
    const player = await WebKitPlayer.at(t, name, await address(t, name));
    await player.screenshot("front");
    await player.start("New game", "Short", "Soviets");
    rival("join", await player.sendFile());
    const letter = join(folder, `${name}.txt`);
    await play(t, player, rival, {
      send: async () => rival("receive", await player.sendFile()),
      async answer() {
        attendOrResign(name, rival);
        writeFileSync(letter, rival("send", "--out", "-"));
        await player.receive(letter);
      },
    });
    assert.equal(verdict(rival), "clean");
    fogpost(`${name}-restored`, "restore", player.backup);
    assert.equal(JSON.parse(fogpost(`${name}-restored`, "games", "--json"))[0].game, status(rival).game);

    if (form === "the served board")
      await player.page.goto(
        await player.page.evaluate(() => document.querySelector("a[href^=replay]").href),
      );
    else {
      await player.choose("Watch the replay");
      await player.shows("iframe");
      await player.page.enterFrame();
    }
    await player.shows("#place", /Set-up/);
    await player.screenshot("replay");
  });

  test(`${form} plays a game by a link`, async (t) => {
    const [name, rival] = [`${short}-link`, onLinux(`${short}-link-rival`)];
    const player = await WebKitPlayer.at(t, name, await address(t, name));
    if (form !== "the served board") {
      await player.choose("Relays…");
      await player.page.getByLabel("Addresses").fill(RELAY);
      await player.choose(/^Save$/);
      await player.shows("#toast", /Saved/);
    }
    rival("new", ...SHORT_GAME);
    await player.choose("Paste a link");
    await player.page.getByLabel("Its text").fill(rival("send", "--link").trim());
    await player.choose("Receive");
    await player.choose(/^Join$/);
    await play(t, player, rival, {
      send: () => player.send(),
      answer() {
        rival("sync");
        attendOrResign(name, rival);
        rival("sync");
      },
    });
    await until(() => {
      rival("sync");
      return verdict(rival) === "clean";
    });
  });
}
