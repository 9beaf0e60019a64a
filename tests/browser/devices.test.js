// What depends on the device: the home screen, Android's share sheet, dropped folders and the choice of a shared folder.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, RELAY, fogpost, folder, inspect, launch } from "./harness.js";
import { host } from "./hosting.js";
import { Player } from "./player.js";
import { Visitor } from "./visitor.js";

const IPHONE = { ...PHONE, userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" };
const FOR_A_COMPUTER = /\b(drop it|dropped|click|hover|ctrl|esc)\b|⌘/i;

/** Starts a game in the program, and gives its file. */
function invitation(name) {
  fogpost(name, "new", `${name}.yaml`, "--side", "soviet", "--scenario", "short", "--name", "Ermolov");
  return join(folder, `${name}.yaml`);
}

/** Has the page trust the test's relay, and gives a link to a game there. */
async function linkFor(visitor, name) {
  await visitor.choose("Relays…");
  await visitor.page.getByLabel("Addresses").fill(RELAY);
  await visitor.choose(/^Save$/);
  await visitor.shows("#toast", "Saved");
  invitation(name);
  return fogpost(name, "-g", `${name}.yaml`, "send", "--link").trim();
}

test("an iPhone is told to install before its first game, and never to use a mouse or keys", async (t) => {
  const { address } = await host(t, process.env.SITE);
  const prepare = () => {
    navigator.storage.persist = async () => (window.persisting = true);
    navigator.clipboard.writeText = async (text) => (window.copied = text);
  };
  const visitor = await Visitor.arrive(t, "iphone", IPHONE, { address, prepare });
  const { page } = visitor;
  const fits = async () =>
    assert.doesNotMatch(await page.locator("#page, dialog").last().textContent(), FOR_A_COMPUTER);
  await visitor.shows("#installing", /Before your first game.*Share button/);
  await inspect(page, "iphone-front");
  await fits();

  const link = await linkFor(visitor, "iphone-host");
  const whole = address + link.slice(link.indexOf("#"));
  await page.goto(whole);
  await visitor.shows("dialog #installing", "join from your home screen");
  await inspect(page, "iphone-join");
  await visitor.choose("Copy the link");
  assert.equal(await page.evaluate(() => window.copied), whole);
  await page.keyboard.press("Escape");

  await visitor.give("Open a turn or invitation", invitation("iphone-rival"));
  await visitor.choose(/^Join$/);
  await visitor.move();
  assert.ok(await page.evaluate(() => window.persisting));
  await visitor.send();
  await visitor.shows("#step", "opened as a file");
  await fits();
  for (const words of ["Menu", "Rules"]) await visitor.choose(words);
  await visitor.shows("dialog", "A long press");
  assert.doesNotMatch(await page.locator("dialog table").first().textContent(), FOR_A_COMPUTER);
  await page.keyboard.press("Escape");

  await visitor.choose("Games");
  await visitor.shows("#installing", "Save a backup here, and restore it there");
  await visitor.choose("Stay in the browser");
  await page.reload();
  await visitor.shows(".games");
  assert.equal(await page.locator("#installing").count(), 0);
});

test("an iPhone's installed copy does not say that Safari's games were erased", async (t) => {
  const { address } = await host(t, process.env.SITE);
  const visitor = await Visitor.arrive(t, "installed", IPHONE, {
    address,
    prepare: () => (navigator.standalone = true),
  });
  await visitor.shows("#front", "Those games are still there");
  assert.doesNotMatch(await visitor.page.locator("#front").textContent(), /has erased|add fogpost/);
  await inspect(visitor.page, "iphone-installed");
});

/** In the page: posts to the manifest's share target, as Android does. */
function postAsAndroid([address, { action, method, enctype, params }, text, file]) {
  const form = Object.assign(document.createElement("form"), { action: address + action, method, enctype });
  const files = new DataTransfer();
  if (file) files.items.add(new File([file], "turn.yaml"));
  const input = (fields) => Object.assign(document.createElement("input"), fields);
  form.append(
    input({ name: params.text, value: text }),
    input({ type: "file", name: params.files[0].name, files: files.files }),
  );
  document.body.appendChild(form).submit();
}

test("Android shares a file or a link to the hosted copy, once, and the host sees neither", async (t) => {
  const { address, asked } = await host(t, process.env.SITE);
  const visitor = await Visitor.arrive(t, "android", PHONE, { address });
  const { page } = visitor;
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event("beforeinstallprompt"), {
        prompt: () => dispatchEvent(new Event("appinstalled")),
      }),
    ),
  );
  await inspect(page, "android-front");
  await visitor.choose("Add it");
  await page.locator("#installing").waitFor({ state: "detached" });

  const target = JSON.parse(readFileSync(join(process.env.SITE, "manifest.webmanifest"))).share_target;
  const shares = [
    ["Subject: your turn", readFileSync(invitation("android-file"), "utf8")],
    [`Care for a game? ${(await linkFor(visitor, "android-link")).replace(/^[^#]*/, address)}`],
  ];
  for (const share of shares) {
    await page.goto("about:blank");
    await page.evaluate(postAsAndroid, [address, target, ...share]);
    await visitor.shows("dialog", /Join a game.*Ermolov/s);
    assert.equal(page.url(), address);
  }
  const kept = () => caches.match(new URL("shared", location.href)).then(Boolean);
  assert.deepEqual([await page.evaluate(kept), asked.includes(target.action)], [false, false]);
});

test("a folder that is dropped on the single file is read, and an empty one is explained", async (t) => {
  const visitor = await Visitor.arrive(t, "dropper", DESKTOP);
  const tools = await visitor.context.newCDPSession(visitor.page);
  const mail = join(folder, "saved mail");
  const drop = async () => {
    const data = { items: [], files: [mail], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await tools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  };
  mkdirSync(mail);
  await drop();
  await visitor.shows("dialog", "No file could be read in the folder saved mail");
  await visitor.choose("Close");
  copyFileSync(invitation("dropper-rival"), join(mail, "turn.yaml"));
  await drop();
  await visitor.shows("dialog", "Join a game");
});

test("any folder can be shared, but only by choosing it in the system's window", async (t) => {
  // This stands in for the window. It answers with the file `chosen`, or is closed if that is missing.
  const [tools, shared] = [join(folder, "tools"), join(folder, "Club night")];
  for (const path of [tools, shared]) mkdirSync(path);
  writeFileSync(join(tools, "zenity"), "#!/bin/sh\nexec cat chosen\n", { mode: 0o755 });
  Object.assign(process.env, {
    PATH: `${tools}:${process.env.PATH}`,
    DISPLAY: process.env.DISPLAY ?? "none",
  });
  const browser = await launch();
  const guest = await Player.at(browser, DESKTOP, "chooser");
  t.after(() => guest.leave().finally(() => browser.close()));
  const answer = (path) => writeFileSync(join(folder, "chosen"), `${path}\n`);

  assert.equal(await guest.board.call("choose_folder", { folder: shared }), null);
  assert.deepEqual((await guest.board.call("front")).folders, []);
  answer(folder);
  await guest.choose("Look in a shared folder");
  await guest.page.getByText("holds your home").waitFor();
  await guest.choose("Close");

  invitation("club");
  fogpost("club", "-g", "club.yaml", "sync", "--folder", shared);
  answer(shared);
  await guest.choose("Look in a shared folder");
  await guest.choose("from Ermolov, in a shared folder");
  await guest.choose(/^Join$/);
  await guest.move();
  await guest.press("#onward");
  await guest.choose("Not now");
  await guest.page.locator("#delivery", { hasText: "Club night" }).waitFor();
  assert.equal(readdirSync(shared).length, 2);
});
