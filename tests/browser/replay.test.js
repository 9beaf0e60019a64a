// The replay page in a real browser, made by the real program.
import assert from "node:assert/strict";
import { copyFileSync, cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  DESKTOP,
  PHONE,
  fogpost,
  folder,
  followLinks,
  inRepository,
  inspect,
  launch,
  serve,
  showsIn,
  viewsIn,
  watched,
} from "./harness.js";

// For each game, its screen and the views that only published keys open.
const GAMES = {
  "bear-trap": [DESKTOP, ["Soviets", "Insurgents"]],
  "hammer-and-sickle": [PHONE, ["Bolsheviks", "Anarchists", "Whites", "New Nations"]],
  solitaire: [PHONE, ["Insurgents"]],
};
const PACE_MS = 1100;
let browser;

before(async () => {
  for (const title of Object.keys(GAMES)) {
    mkdirSync(join(folder, title));
    copyFileSync(
      inRepository(`tests/frozen/0.2.0/${title}-finished/game.yaml`),
      join(folder, title, "game.yaml"),
    );
    fogpost("onlooker", "-g", `${title}/game.yaml`, "replay", "--html", `${title}/game.html`);
  }
  browser = await launch();
});
after(() => browser?.close());

async function visit(file, screen, use) {
  const url = pathToFileURL(join(folder, file)).href;
  const [page, assertQuiet] = await watched(browser, { ...screen, offline: true }, url);
  await page.goto(url);
  await use(page, url);
  assertQuiet();
  await page.close();
}

const position = async (page) => Number(await page.inputValue("#scrub"));
const hands = async (page) => (await page.locator(".chips").allTextContents()).map(Boolean);

for (const [title, [screen, seats]] of Object.entries(GAMES)) {
  test(`a game of ${title} is stepped through`, () =>
    visit(`${title}/game.html`, screen, async (page) => {
      assert.deepEqual(await page.locator("#view option").allTextContents(), [
        "Everything",
        ...seats,
        "Public",
      ]);
      assert.match(await page.textContent("#verdict"), /clean/);
      assert.match(await page.textContent("#charts"), /Forces on the map/);

      await page.click("#next");
      assert.equal(await position(page), 1);
      await page.click("#turn-next");
      await page.click("#turn-next");
      assert.match(await page.textContent("#place"), /^Turn 1,/);
      if (title !== "hammer-and-sickle") assert.match(await page.textContent("#headline"), /^Turn 1,/);
      await inspect(page, `replay-${title}`);
      const opening = await position(page);
      await page.focus("#view");
      await page.keyboard.press("ArrowLeft");
      assert.equal(await position(page), opening - 1);
      assert.equal(await page.inputValue("#view"), "Everything");
      await page.click("#turn-back");
      assert.match(await page.textContent("#place"), /^Set-up/);
      await page.keyboard.press("End");
      assert.match(await page.textContent("#story"), /publish their key/);
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(24 * 3600_000);
      await page.click("#run");
      assert.equal(await position(page), 0);
      await page.clock.runFor(PACE_MS);
      assert.equal(await position(page), 1);
      await page.click("#run");
      // Every frame can be drawn, and the last line of each is in sight.
      const cutOff = await page.evaluate(() => {
        const [scrub, story] = ["scrub", "story"].map((id) => document.getElementById(id));
        return Array.from({ length: Number(scrub.max) + 1 }, (_, frame) => frame).filter((frame) => {
          scrub.value = frame;
          scrub.dispatchEvent(new Event("input"));
          return story.lastChild.getBoundingClientRect().bottom > story.getBoundingClientRect().bottom + 1;
        });
      });
      assert.deepEqual(cutOff, []);
    }));
}

test("each view shows its own hands, and the address keeps the view and the moment", () =>
  visit("bear-trap/game.html", DESKTOP, async (page, url) => {
    await page.click("#turn-next");
    const views = {
      Everything: [true, true],
      Soviets: [true, false],
      Insurgents: [false, true],
      Public: [false, false],
    };
    for (const [view, shown] of Object.entries(views)) {
      await page.selectOption("#view", view);
      assert.deepEqual(await hands(page), shown, view);
    }
    const place = await page.textContent("#place");
    for (const leave of [
      () => page.reload(),
      () => page.goto(`${url}?elsewhere`).then(() => page.goBack()),
    ]) {
      await leave();
      assert.equal(await page.textContent("#place"), place);
      assert.equal(await page.inputValue("#view"), "Public");
      assert.deepEqual(await hands(page), [false, false]);
    }
    await page.goto(`${url}#turn=1&view=Soviets`);
    await page.locator("#place", { hasText: "Turn 1," }).waitFor();
    await page.goto(`${url}#entry=nonsense&view=nobody`);
    await page.locator("#place", { hasText: "Set-up" }).waitFor();
  }));

test("in the served replay, links keep the view and Back returns from them", async (t) => {
  cpSync(inRepository("tests/frozen/0.2.0/bear-trap-finished/soviet/home"), join(folder, "veteran"), {
    recursive: true,
  });
  const { address, call, stop } = await serve("veteran");
  t.after(stop);
  const [page, assertQuiet] = await watched(browser, DESKTOP, address);
  await page.goto(`${address}replay/${(await call("games")).games[0].game}`);
  await followLinks(page);
  await page.goBack();
  await page.locator("#battles a[aria-current]").waitFor();
  await page.goBack();
  await page.locator("#place", { hasText: "Set-up" }).waitFor();
  assert.equal(await page.inputValue("#view"), "Soviets");
  assertQuiet();
});

test("the served replay shows the player's hand, and saves a copy without it", async (t) => {
  cpSync(inRepository("tests/frozen/0.2.0/bear-trap-half/soviet/home"), join(folder, "busy"), {
    recursive: true,
  });
  const { address, call, stop } = await serve("busy");
  t.after(stop);
  const [page, assertQuiet] = await watched(browser, PHONE, address);
  await page.goto(`${address}replay/${(await call("games")).games[0].game}`);
  assert.deepEqual(await page.locator("#view option").allTextContents(), ["Soviets", "Public"]);
  await inspect(page, "replay-served");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Save", { exact: true }).tap(),
  ]);
  assert.match(download.suggestedFilename(), /^bear-trap-\w{8}\.html$/);
  assert.deepEqual(viewsIn(await download.path()), ["Public"]);
  assertQuiet();
});

test("the board zooms, pans and explains itself", () =>
  visit("bear-trap/game.html", DESKTOP, async (page) => {
    const shot = async () => (await page.getAttribute("#board", "viewBox")).split(" ").map(Number);
    const whole = await shot();
    await page.mouse.move(700, 400);
    await page.mouse.wheel(0, -120);
    await page.waitForFunction(
      (width) => document.getElementById("board").viewBox.baseVal.width < width - 9,
      whole[2],
    );
    const close = await shot();
    await page.mouse.down();
    await page.mouse.move(660, 400);
    await page.mouse.up();
    assert.ok((await shot())[0] > close[0]);
    await page.click('[aria-label="Show the whole board"]');
    assert.deepEqual(await shot(), whole);

    await page.keyboard.press("End");
    const told = [
      ['[data-piece][data-seat="0"]', /the Soviets have \d+ such blocks/],
      ['[data-border="kabul salang"]', /Highway: Kabul and Salang.*Insurgent/],
      [".track", /Fatigue/],
    ];
    for (const [thing, words] of told) {
      await page.locator(thing).first().hover({ force: true });
      await page.locator("#tip:visible", { hasText: words }).waitFor();
    }
  }));

test("on a phone a battle is one tap away, and it and a tapped area show without scrolling", async () => {
  fogpost(
    "all",
    "new",
    "don.yaml",
    "--title",
    "hammer-and-sickle",
    "--scenario",
    "don-republic",
    "--side",
    "bolshevik",
  );
  for (const side of ["anarchist", "white", "new-nations"])
    fogpost("all", "join", "don.yaml", "--side", side);
  fogpost("all", "-g", "don.yaml", "do", "attack don-republic from tambov with 6 under kamenev");
  fogpost("all", "-g", "don.yaml", "replay", "--html", "don.html");
  await visit("don.html", PHONE, async (page) => {
    const touch = await page.context().newCDPSession(page);
    const width = () => page.evaluate(() => document.getElementById("board").viewBox.baseVal.width);
    const before = await width();
    for (const [type, spread] of [
      ["touchStart", 20],
      ["touchMove", 50],
      ["touchEnd", 0],
    ]) {
      const touchPoints = spread ? [-1, 1].map((side, id) => ({ x: 80 + side * spread, y: 100, id })) : [];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    assert.ok((await width()) < before / 2, "a pinch zooms");

    await page.tap('[data-pane="more"]');
    await page.tap("#battles a");
    await page
      .locator("#battle", { hasText: /Battle in Don Republic.*attacking.*a face-down card/ })
      .waitFor();
    const name = page.locator('[data-area="don-republic"] .name');
    assert.ok(await showsIn(name, page.locator("#map")));
    assert.ok(await showsIn(page.locator("#battle"), page.locator("#dock")));
    await name.tap();
    assert.match(await page.textContent("#tip"), /Don Republic.*Whites: \d+ troops/);
    assert.ok(await showsIn(page.locator("#tip"), page.locator("#map")));
  });
});

test("table talk stays text", async () => {
  const talk = `</script><img src="x" onerror="console.log(1)"> &amp; ${"w".repeat(200)}`;
  fogpost("ann", "new", "talk.yaml", "--side", "soviet");
  fogpost("bob", "join", "talk.yaml");
  fogpost("bob", "-g", "talk.yaml", "resign", "--yes", "--say", talk);
  fogpost("ann", "-g", "talk.yaml", "replay", "--html", "talk.html");
  await visit("talk.html", PHONE, async (page) => {
    await page.keyboard.press("End");
    assert.equal(await page.textContent(".talk q"), talk);
    assert.equal(await page.locator("img").count(), 0);
    assert.deepEqual(await page.locator("#view option").allTextContents(), ["Public"]);
    await inspect(page, "replay-talk");
  });
});
