// The single file beyond whole games: its storage, its tabs, its policy, its hosted copy, and other people's logs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  DESKTOP,
  LONG,
  PHONE,
  as,
  fogpost,
  folder,
  followLinks,
  inRepository,
  inspect,
  viewsIn,
} from "./harness.js";
import { host } from "./hosting.js";
import { ON_DISK, Visitor, joined, look } from "./visitor.js";

const FINISHED = inRepository("examples/finished-game.yaml");
const close = ({ page }) => page.keyboard.press("Escape");

/** In the page: after `hold(words)`, the worker's first answer with those words waits for `release()`. */
function delay() {
  const { set } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Worker.prototype), "onmessage");
  let awaited;
  window.hold = (words) => (awaited = words);
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(listener) {
      set.call(this, (event) => {
        if (!awaited || !event.data.done?.includes(awaited)) return listener(event);
        awaited = null;
        window.release = () => listener(event);
      });
    },
  });
}

async function release({ page }) {
  await page.waitForFunction(() => Boolean(window.release));
  await page.evaluate(() => window.release());
}

test("anyone sees a finished game's verdict and replay, and gets no key by it", async (t) => {
  const visitor = await Visitor.arrive(t, "reader", PHONE, { prepare: delay });
  const { page } = visitor;
  await inspect(page, "single-front");
  await page.evaluate(
    (text) => {
      window.hold("verdict");
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "finished.yaml"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    readFileSync(FINISHED, "utf8"),
  );
  await visitor.shows("#working", "Checking every move and proof");
  await inspect(page, "single-working");
  await release(visitor);
  await visitor.shows("dialog td", "Clean");
  await inspect(page, "single-verdict");
  await visitor.choose("Watch the replay");
  const replay = page.frameLocator("iframe");
  await replay.locator("#place", { hasText: "Set-up" }).waitFor();
  await replay.locator("#turn-next").tap();
  await replay.locator("#story", { hasText: "Turn 1 is" }).waitFor();
  await inspect(page, "single-replay");
  const reach = replay.locator("body").evaluate(() => indexedDB.open("fogpost"));
  await assert.rejects(reach, /SecurityError/);
  assert.equal((await visitor.board.call("front")).fingerprint, null);
});

test(
  "a replay's links keep the view, it can be saved, and Back returns to where it was opened",
  LONG,
  async (t) => {
    const visitor = await Visitor.arrive(t, "watcher", DESKTOP);
    const { page } = visitor;
    const replay = page.frameLocator("iframe");
    await visitor.give("Check finished games", FINISHED);
    await visitor.choose("Watch the replay");
    await followLinks(replay);
    await inspect(page, "single-cinema");
    const saved = await visitor.saving(() => visitor.choose("Save a copy to share"));
    assert.deepEqual(viewsIn(saved), ["Everything", "Soviets", "Insurgents", "Public"]);
    await page.evaluate(() => history.back());
    await page.locator("iframe").waitFor({ state: "detached" });
    await visitor.shows("dialog td", "Clean");
    await close(visitor);

    await visitor.start("Practise", "Short", "Soviets");
    const { game } = visitor;
    const watch = async () => {
      await visitor.choose("Menu");
      await visitor.choose("Watch the replay");
      await replay.locator("#place", { hasText: "Set-up" }).waitFor();
    };
    await watch();
    assert.equal(await replay.locator("#view").inputValue(), "Soviets");
    assert.deepEqual(viewsIn(await visitor.saving(() => visitor.choose("Save a copy to share"))), ["Public"]);
    await page.evaluate(() => history.back());
    await page.locator("iframe").waitFor({ state: "detached" });
    assert.equal(visitor.game, game);
    await close(visitor);

    // Closing it takes its step out of the history, so the next Back leaves the game.
    await watch();
    await page.click('.cinema [aria-label="Close"]');
    await page.waitForFunction(() => history.state === null);
    await page.evaluate(() => history.back());
    await visitor.shows("#front");
  },
);

test("the page and the program agree on the frozen games and the vectors", LONG, async (t) => {
  const visitor = await Visitor.arrive(t, "judge", DESKTOP);
  const logs = ["tests/frozen", "tests/vectors"].flatMap((top) =>
    readdirSync(inRepository(top), { recursive: true })
      .filter((name) => name.endsWith(".yaml"))
      .map((name) => inRepository(`${top}/${name}`))
      .filter((path) => /^title: (bear-trap|hammer-and-sickle)$/m.test(readFileSync(path, "utf8"))),
  );
  const files = logs.map((name) => ({ name, bytes: readFileSync(name, "base64") }));
  const { rows } = await visitor.board.call("judge", { files });
  const { stdout } = spawnSync(process.env.FOGPOST, ["audit", "--json", ...logs], as("nobody"));
  assert.deepEqual(rows, JSON.parse(stdout));
  for (const verdict of ["clean", "unaudited", "cheated"])
    assert.ok(
      rows.some((row) => row.verdict === verdict),
      verdict,
    );
});

test("practice and solitaire are played, undone and kept", LONG, async (t) => {
  const visitor = await Visitor.arrive(t, "learner", DESKTOP);
  await visitor.start("Practise", "Hammer and Sickle", "Don republic", "Normal");
  const before = await look(visitor);
  await visitor.decide(before.choices.findLast((it) => it.do.startsWith("attack")).do);
  assert.ok((await look(visitor)).entries > before.entries);
  await visitor.choose("Games");

  await visitor.start("Play solitaire", "Short", "Insurgents");
  while (!(await look(visitor)).choices.some((it) => it.do.startsWith("essential"))) {
    await ((await visitor.settle()) === "Your move" ? visitor.decide() : visitor.press("#onward"));
    await visitor.settle();
  }
  const { position, choices } = await look(visitor);
  await visitor.decide(choices.find((it) => it.do.startsWith("essential")).do);
  assert.notEqual((await look(visitor)).position, position);
  await visitor.press("#undo");
  await visitor.settle();
  assert.equal((await look(visitor)).position, position);

  await visitor.restart();
  await visitor.shows(".games", "practice against the normal bot");
  await visitor.shows(".games", "solitaire");
  await inspect(visitor.page, "single-games");
});

test("of two tabs that act at once, one is told that the game has moved on", async (t) => {
  const { visitor, rival } = await joined(t, "twins", DESKTOP, { prepare: delay });
  const other = await visitor.tab();
  await other.openGame();
  const { choices } = await look(other);

  await other.page.evaluate(() => window.hold('"vital":true'));
  await other.choose("Menu");
  await other.choose("Type an action");
  await other.page.getByLabel("The action").fill(choices[1].do);
  await other.choose("Do it");
  await other.page.waitForFunction(() => Boolean(window.release));

  await visitor.decide(choices[0].do);
  const { position } = await look(visitor);
  await release(other);
  await other.shows("#toast", "The game had moved on");
  await other.settle();
  assert.equal((await look(other)).position, position);

  await visitor.move();
  rival("receive", await visitor.send());
  await other.shows("#whose", "Waiting");
});

test("with the storage full, nothing is done or handed out, and a backup can still be saved", async (t) => {
  const { visitor, rival } = await joined(t, "hoarder", DESKTOP);
  const { page } = visitor;
  await visitor.move();
  await visitor.press("#onward");
  if (!visitor.backup) await visitor.saving(() => visitor.choose(/^Save a backup$/));
  await visitor.shows("dialog", "Save a file");
  const before = await look(visitor);

  let downloads = 0;
  page.on("download", () => downloads++);
  // The last write of a transaction fails, so the others must be taken back.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = function (text, name) {
      if (name.startsWith("index/")) throw new DOMException("", "QuotaExceededError");
      return put.call(this, text, name);
    };
  });
  await visitor.choose("Save a file");
  await visitor.shows("dialog", "no room to keep that, so nothing was done");
  await inspect(page, "single-full");
  await close(visitor);
  await visitor.choose("Games");
  assert.match(await visitor.saving(() => visitor.choose(/^Save a backup$/)), /\.backup$/);
  assert.equal(downloads, 1);

  await page.evaluate(() => window.makeRoom());
  await visitor.openGame();
  assert.deepEqual(await look(visitor), before);
  rival("receive", await visitor.send());
});

test("with the storage refused, it says so, starts nothing, and still checks a log", async (t) => {
  const prepare = () =>
    (IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    });
  const visitor = await Visitor.arrive(t, "hermit", PHONE, { prepare });
  await visitor.shows("#front .notice", "does not let the page keep anything");
  await inspect(visitor.page, "single-refused");
  await visitor.choose("New game");
  await visitor.choose(/^Start$/);
  await visitor.shows("dialog .fault", "does not let the page keep anything");
  await close(visitor);
  await visitor.give("Check finished games", FINISHED);
  await visitor.shows("dialog td", "Clean");
  assert.deepEqual((await visitor.board.call("games")).games, []);
});

test("after a wipe, the first backup and the rival's latest file restore the game", async (t) => {
  const { visitor, rival, file } = await joined(t, "loser", DESKTOP);
  await visitor.move();
  rival("receive", await visitor.send());
  rival("auto");
  rival("send");
  await visitor.receive(file);
  const before = await look(visitor);

  await visitor.page.evaluate(() => void indexedDB.deleteDatabase("fogpost"));
  await visitor.shows("dialog", "has erased your key and games");
  await visitor.restart();
  await visitor.shows("#front", "Played here before?");
  await visitor.give("Open a turn or invitation", file);
  await visitor.shows("dialog", "Is this your own game?");
  await close(visitor);

  await visitor.give("Restore your backup", visitor.backup);
  await visitor.shows("dialog", "and 1 game");
  await close(visitor);
  await visitor.give("Open a turn or invitation", file);
  await visitor.settle();
  const after = await look(visitor);
  assert.deepEqual([after.position, after.now, after.choices], [before.position, before.now, before.choices]);
  await visitor.move();
  rival("receive", await visitor.send());
});

test("backups go both ways between the page and the command line", async (t) => {
  const { visitor, rival } = await joined(t, "mover", DESKTOP);
  const { game, position } = await look(visitor);
  await visitor.choose("Games");
  fogpost("mover-home", "restore", await visitor.saving(() => visitor.choose(/^Save a backup$/)));
  const [listed] = JSON.parse(fogpost("mover-home", "games", "--json"));
  assert.deepEqual([listed.game, listed.position, listed.seats], [game, position, ["insurgent"]]);

  // The page cannot follow the route that this backup brings.
  mkdirSync(join(folder, "shared"));
  rival("sync", "--folder", "shared");
  fogpost("mover-rival", "backup", "rival.backup");
  await visitor.give("Restore a backup", join(folder, "rival.backup"));
  await visitor.shows("dialog", /already has another key.*Erase everything/s);
  await close(visitor);
  await visitor.choose("Erase everything");
  await visitor.choose(/^Erase$/);
  await visitor.give("Restore your backup", join(folder, "rival.backup"));
  await visitor.shows("dialog", "and 1 game");
  await close(visitor);
  await visitor.openGame();
  const { seats, route } = await look(visitor);
  assert.deepEqual([seats, route], [["soviet"], null]);
});

test("a turn leaves by the share sheet and as text, and arrives pasted", async (t) => {
  const prepare = () => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (!window.willing) throw new DOMException("", "AbortError");
      window.shared = [file.name, await file.text()];
    };
  };
  const { visitor, rival } = await joined(t, "sharer", PHONE, { prepare });
  const { page } = visitor;
  await visitor.move();
  await visitor.choose("Menu");
  await visitor.choose("Send…");
  if (!visitor.backup) await visitor.saving(() => visitor.choose(/^Save a backup$/));
  await visitor.shows("dialog", "Hand the file to a mail or chat app");
  await inspect(page, "single-send");
  await visitor.choose(/^Share/);
  await visitor.shows("dialog", "Your turn has not gone yet");
  await page.evaluate(() => (window.willing = true));
  await visitor.choose("Share it");
  const [name, text] = await (await page.waitForFunction(() => window.shared)).jsonValue();
  writeFileSync(join(folder, name), text);
  assert.match(name, /\.txt$/);
  rival("receive", name);
  assert.equal(JSON.parse(rival("status", "--json")).entries, (await look(visitor)).entries);

  await visitor.choose("Send mine again");
  await visitor.shows("dialog", "Save a file");
  assert.equal(await page.getByText("Save a ready mail").count(), 0);
  await visitor.choose("Copy in pieces");
  await visitor.shows("dialog textarea", "BEGIN");
  await close(visitor);

  rival("auto");
  await visitor.choose("Paste it");
  await page.getByLabel("Its text").fill(rival("send", "--armor"));
  await visitor.choose("Receive");
  await visitor.shows("#whose", /What happened|Your move|Ready to send/);
});

test("neither the page nor a worker can fetch anything, and no other script runs", async (t) => {
  const { address, asked } = await host(t, process.env.SITE);
  const visitor = await Visitor.arrive(t, "jailer", DESKTOP);
  await visitor.context.setOffline(false);
  const tried = await visitor.page.evaluate(async (address) => {
    const reach = `fetch("${address}", { mode: "no-cors" }).then(() => "reached", () => "refused")`;
    const worker = new Worker(
      URL.createObjectURL(new Blob([`${reach}.then((done) => postMessage({ done }))`])),
    );
    const failing = (element) =>
      new Promise((resolve) => {
        [element.onload, element.onerror] = [() => resolve("reached"), () => resolve("refused")];
        document.body.append(element);
      });
    const made = (tag, fields) => Object.assign(document.createElement(tag), fields);
    document.body.append(made("script", { text: "window.ran = true" }));
    return Promise.all([
      fetch(address, { mode: "no-cors" }).then(
        () => "reached",
        () => "refused",
      ),
      new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data.done))),
      failing(made("img", { src: `${address}icon.png` })),
      failing(made("script", { src: "data:text/javascript,0" })),
      window.ran ? "ran" : "refused",
    ]);
  }, address);
  assert.deepEqual(tried, Array(5).fill("refused"));
  assert.deepEqual(asked, []);
  visitor.faults.length = 0;
  // The policy alone was in the way.
  await visitor.page.goto(address);
  assert.ok(asked.includes("index.html"));
  await visitor.page.goto(ON_DISK);
  visitor.faults.length = 0;
});

test("the hosted copy can be installed, and opens with its host gone", async (t) => {
  const { address, asked, stop } = await host(t, process.env.SITE);
  const visitor = await Visitor.arrive(t, "nomad", PHONE, { address });
  await visitor.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const tools = await visitor.context.newCDPSession(visitor.page);
  assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  assert.deepEqual([...new Set(asked)].sort(), readdirSync(process.env.SITE).sort());
  await visitor.start("Practise", "Short");
  stop();
  await visitor.restart();
  assert.equal(await visitor.openGame(), "Your move");
  await visitor.decide();
});
