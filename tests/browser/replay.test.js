// The replay page in a real browser, made by the real program. `./run` sets FOGPOST and CHROMIUM.
// With SCREENSHOTS naming a folder, it also leaves pictures of what it saw.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const SCREENS = { desktop: { width: 1440, height: 900 }, phone: { width: 360, height: 740 } };
// For each game, the views that only published keys open.
const GAMES = {
  "bear-trap": ["Soviets", "Insurgents"],
  "hammer-and-sickle": ["Bolsheviks", "Anarchists", "Whites", "New Nations"],
  solitaire: ["Insurgents"],
};

const folder = mkdtempSync(join(tmpdir(), "fogpost-browser-"));
let browser;

function fogpost(home, ...words) {
  const env = { ...process.env, FOGPOST_HOME: join(folder, home) };
  return execFileSync(process.env.FOGPOST, words, { cwd: folder, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
}

before(async () => {
  fogpost("onlooker", "demo", "--scenario", "short", "--out", "bear-trap");
  fogpost("onlooker", "demo", "--title", "hammer-and-sickle", "--out", "hammer-and-sickle");
  mkdirSync(join(folder, "solitaire"));
  fogpost("solo", "new", "solitaire/game.yaml", "--solo", "--side", "insurgent", "--scenario", "short");
  fogpost("solo", "-g", "solitaire/game.yaml", "auto");
  fogpost("solo", "-g", "solitaire/game.yaml", "reveal", "--yes");
  for (const game of Object.keys(GAMES)) fogpost("onlooker", "-g", `${game}/game.yaml`, "replay", "--html", `${game}.html`);
  const args = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

// Opens a page, uses it, and requires that it complained of nothing and asked for nothing but itself.
async function visit(file, viewport, use) {
  const url = pathToFileURL(join(folder, file)).href;
  const page = await browser.newPage({ viewport, offline: true });
  const [complaints, requests] = [[], []];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  await use(page);
  assert.deepEqual(complaints, []);
  assert.deepEqual(requests, [url]);
  await page.close();
}

const fitsAcross = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
const position = async (page) => Number(await page.inputValue("#scrub"));

// Scrubs through the whole game, and returns the frames with the most blocks and with the fullest battle.
const scrubAll = (page) =>
  page.evaluate(() => {
    const scrub = document.getElementById("scrub");
    const most = { crowded: [0, 0], battle: [0, 0] };
    for (let frame = 0; frame <= scrub.max; frame++) {
      scrub.value = frame;
      scrub.dispatchEvent(new Event("input"));
      for (const [name, selector] of [["crowded", '.area use[href="#block"]'], ["battle", "#battle:not([hidden]) p"]]) {
        const count = document.querySelectorAll(selector).length;
        if (count > most[name][1]) most[name] = [frame, count];
      }
    }
    return { crowded: most.crowded[0], battle: most.battle[0] };
  });

for (const [title, seats] of Object.entries(GAMES)) {
  for (const [screen, viewport] of Object.entries(SCREENS)) {
    test(`a game of ${title} on a ${screen}`, () =>
      visit(`${title}.html`, viewport, async (page) => {
        assert.deepEqual(await page.locator("#view option").allTextContents(), ["Everything", ...seats, "Public"]);
        assert.match(await page.textContent("#verdict"), /clean/);
        assert.match(await page.textContent("#charts"), /Forces on the map/);

        await page.click("#next");
        assert.equal(await position(page), 1);
        await page.click("#turn-next");
        await page.click("#turn-next");
        assert.match(await page.textContent("#place"), /^Turn 1,/);
        const opening = await position(page);
        await page.keyboard.press("ArrowLeft");
        assert.equal(await position(page), opening - 1);
        await page.click("#turn-back");
        assert.match(await page.textContent("#place"), /^Set-up/);
        await page.keyboard.press("End");
        assert.match(await page.textContent("#story"), /publish their key/);
        await page.click("#run");
        await page.waitForFunction(() => document.getElementById("scrub").value === "1");
        await page.click("#run");

        const moments = { opening, ...(await scrubAll(page)) };
        for (const [name, frame] of Object.entries(moments)) {
          await page.fill("#scrub", String(frame));
          assert.ok(await fitsAcross(page), name);
          if (process.env.SCREENSHOTS) {
            await page.screenshot({ path: join(process.env.SCREENSHOTS, `${title}-${screen}-${name}.png`), fullPage: true });
          }
        }
        const first = page.locator(".area text").first();
        await first.click();
        assert.equal((await page.textContent("#inspect h2")).toUpperCase(), (await first.textContent()).toUpperCase());
        const zoomed = () => page.evaluate(() => map.scrollWidth > map.clientWidth);
        const cramped = screen === "phone" && title !== "hammer-and-sickle";
        assert.equal(await zoomed(), cramped);
        await page.click("#zoom");
        assert.equal(await zoomed(), !cramped);
        assert.ok(await fitsAcross(page));
      }));
  }
}

test("each view shows the hands of its own seats", () =>
  visit("bear-trap.html", SCREENS.desktop, async (page) => {
    await page.click("#turn-next");
    await page.click("#turn-next");
    const views = { Everything: [true, true], Soviets: [true, false], Insurgents: [false, true], Public: [false, false] };
    for (const [view, shown] of Object.entries(views)) {
      await page.selectOption("#view", view);
      assert.deepEqual((await page.locator(".hand").allTextContents()).map(Boolean), shown, view);
    }
  }));

test("a battle is brought into sight on a phone, with its cards face down", async () => {
  fogpost("all", "new", "don.yaml", "--title", "hammer-and-sickle", "--scenario", "don-republic", "--side", "bolshevik");
  for (const side of ["anarchist", "white", "new-nations"]) fogpost("all", "join", "don.yaml", "--side", side);
  fogpost("all", "-g", "don.yaml", "do", "attack don-republic from tambov with 6 under kamenev");
  fogpost("all", "-g", "don.yaml", "replay", "--html", "don.html");
  await visit("don.html", SCREENS.phone, async (page) => {
    await page.click("#zoom");
    await page.evaluate(() => map.scrollTo(0, 0));
    await page.keyboard.press("End");
    assert.match(await page.textContent("#battle"), /Battle in Don Republic.*Bolsheviks attacking.*a face-down card/);
    const { x, y, width, height } = await page.locator(".area text", { hasText: "Don Republic" }).boundingBox();
    const map = await page.locator("#map").boundingBox();
    assert.ok(x >= 0 && x + width <= map.width && y >= map.y && y + height <= map.y + map.height);
  });
});

test("table talk stays text", async () => {
  const talk = `</script><img src="x" onerror="console.log(1)"> &amp; ${"w".repeat(200)}`;
  fogpost("ann", "new", "talk.yaml", "--side", "soviet");
  fogpost("bob", "join", "talk.yaml");
  fogpost("bob", "-g", "talk.yaml", "resign", "--yes", "--say", talk);
  fogpost("ann", "-g", "talk.yaml", "replay", "--html", "talk.html");
  await visit("talk.html", SCREENS.phone, async (page) => {
    await page.keyboard.press("End");
    assert.equal(await page.textContent(".talk q"), talk);
    assert.equal(await page.locator("img").count(), 0);
    assert.deepEqual(await page.locator("#view option").allTextContents(), ["Public"]);
    assert.ok(await fitsAcross(page));
  });
});
