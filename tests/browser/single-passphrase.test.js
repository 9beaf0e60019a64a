// The single file's encrypted storage, beside another local page that reads and rewrites it.
import assert from "node:assert/strict";
import { createDecipheriv, createHmac, pbkdf2Sync } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, LONG, PHONE, folder, inRepository, inspect } from "./harness.js";
import { PASSPHRASE, Visitor } from "./visitor.js";

/** What the single file of 0.2.0 stored, and what it then said of each game. It is never made again. */
const OLD = JSON.parse(readFileSync(inRepository("tests/browser/storage-0.2.0.json"), "utf8"));
const OTHER_PASSPHRASE = "quite another string of words";

/** In any page: the database's tables and the local storage, after some changes. Bytes travel as arrays. */
async function storage({ texts = {}, encrypted = {}, local = {}, wipe }) {
  const done = (it) => new Promise((resolve) => (it.onsuccess = it.oncomplete = () => resolve(it.result)));
  if (wipe) await done(indexedDB.deleteDatabase("fogpost"));
  const opening = indexedDB.open("fogpost");
  opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
  const database = await done(opening);
  const transaction = database.transaction([...database.objectStoreNames], "readwrite");
  const found = { local: { ...Object.assign(localStorage, local) } };
  for (const name of database.objectStoreNames) {
    const table = transaction.objectStore(name);
    for (const [key, value] of Object.entries({ texts, encrypted }[name])) {
      if (value === null) table.delete(key);
      else table.put(Array.isArray(value) ? Uint8Array.from(value) : value, key);
    }
    const [keys, values] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
    const plain = (value) => (value instanceof Uint8Array ? [...value] : value);
    found[name] = Object.fromEntries(keys.map((key, at) => [key, plain(values[at])]));
  }
  await done(transaction);
  database.close();
  return JSON.stringify(found);
}

/** Does `storage` from another local page. */
async function meddle({ context }, changes = {}) {
  const [path, page] = [join(folder, "mailed.html"), await context.newPage()];
  writeFileSync(path, "<!DOCTYPE html><title>A page that the opponent mailed</title>");
  await page.goto(pathToFileURL(path).href);
  const found = await page.evaluate(`(${storage})(${JSON.stringify(changes)})`);
  await page.close();
  return JSON.parse(found);
}

/** Meddles while the player's page is closed, and then opens that again. */
async function meddleAndReturn(visitor, changes) {
  await visitor.page.goto("about:blank");
  await meddle(visitor, changes);
  await visitor.page.goto(visitor.address);
}

/** Reads a vault as the docs describe it, without the page's code. Later releases must still read this form. */
function decrypt({ encrypted }, passphrase) {
  const index = Object.keys(encrypted).find((place) => place.startsWith("index/"));
  const salt = index.replace("index/", "");
  const keys = pbkdf2Sync(passphrase, salt, 600_000, 64, "sha512");
  const open = (place) => {
    const record = Buffer.from(encrypted[place]);
    const cipher = createDecipheriv("aes-256-gcm", keys.subarray(0, 32), record.subarray(0, 12));
    cipher.setAAD(Buffer.from(place)).setAuthTag(record.subarray(-16));
    return JSON.parse(Buffer.concat([cipher.update(record.subarray(12, -16)), cipher.final()]));
  };
  const placeOf = (name) =>
    `${salt}/text/${createHmac("sha256", keys.subarray(32)).update(name).digest("hex")}`;
  const memory = Object.keys(encrypted).filter((place) => place.startsWith(`${salt}/memory/`));
  const texts = Object.fromEntries(open(index).map(([name]) => [name, open(placeOf(name))]));
  return { texts, memory: Object.fromEntries(memory.map(open)), placeOf };
}

/** Requires that all which another page can read is encrypted records, each with a nonce of its own. */
function assertNothingPlain({ texts, encrypted, local }) {
  assert.deepEqual({ texts, local }, { texts: {}, local: {} });
  const records = Object.entries(encrypted);
  for (const [place, record] of records) {
    assert.match(place, /^(index\/[0-9a-f]{32}|[0-9a-f]{32}\/(text|memory)\/[0-9a-f]{64})$/);
    assert.equal(record.length % 4096, 12 + 16);
  }
  assert.equal(new Set(records.map(([, record]) => record.slice(0, 12).join())).size, records.length);
}

const press = ({ page }, name) => page.locator("dialog.lock").getByRole("button", { name }).click();

async function choosePassphrase(visitor, passphrase, again = passphrase) {
  await visitor.page.getByLabel("New passphrase").fill(passphrase);
  await visitor.page.getByLabel("Type it again").fill(again);
  await press(visitor, "Use this passphrase");
}

async function unlock(visitor, passphrase) {
  await visitor.page.getByLabel("Your passphrase").fill(passphrase);
  await press(visitor, "Unlock");
}

/** A visitor whose browser holds what 0.2.0 stored, at the offer to encrypt it. */
async function upgraded(t, name, screen = DESKTOP) {
  const visitor = await Visitor.arrive(t, name, screen, { byHand: true });
  await meddleAndReturn(visitor, { wipe: true, texts: OLD.texts, local: OLD.local });
  await visitor.shows("dialog.lock", "Protect your games");
  return visitor;
}

async function assertOldGames(visitor) {
  await visitor.shows(".games", "practice");
  assert.equal((await visitor.board.call("front")).fingerprint, OLD.fingerprint);
  assert.equal((await visitor.board.call("games")).games.length, Object.keys(OLD.games).length);
  for (const [game, before] of Object.entries(OLD.games)) {
    const { position, entries, unsent, notes, can_undo } = await visitor.board.call("game", {
      game,
      do: "look",
    });
    assert.deepEqual({ position, entries, unsent, notes, can_undo }, before);
  }
}

test("a newcomer chooses a passphrase at the first game, and another local page then reads nothing", async (t) => {
  const visitor = await Visitor.arrive(t, "newcomer", PHONE, { byHand: true });
  await visitor.choose("Play a friend");
  await visitor.page.getByLabel("Your name").fill("Ann Onymous");
  await visitor.choose(/^Start$/);
  await visitor.shows("dialog.lock", "Choose a passphrase");
  await inspect(visitor.page, "passphrase-choose");
  await press(visitor, "Cancel");
  await visitor.shows("dialog .fault", "without a passphrase");
  assert.deepEqual(await meddle(visitor), { texts: {}, encrypted: {}, local: {} });

  await visitor.choose(/^Start$/);
  await choosePassphrase(visitor, "password");
  await visitor.shows(".lock .fault", "too easy to guess");
  await choosePassphrase(visitor, PASSPHRASE, OTHER_PASSPHRASE);
  await visitor.shows(".lock .fault", "are different");
  await choosePassphrase(visitor, PASSPHRASE);
  await visitor.settle();
  const [{ game }, stored] = [visitor, await meddle(visitor)];
  assertNothingPlain(stored);
  const { texts, memory } = decrypt(stored, PASSPHRASE);
  assert.ok(texts.key && texts[`${game}/record`].includes("Ann Onymous"));
  assert.equal(memory.name, "Ann Onymous");
  assert.equal(await visitor.page.evaluate(() => sessionStorage.length), 0);

  await visitor.restart();
  await unlock(visitor, OTHER_PASSPHRASE);
  await visitor.shows(".lock .fault", "does not open your games");
  await inspect(visitor.page, "passphrase-wrong");
  const mask = () =>
    visitor.page.getByLabel("Your passphrase").evaluate((it) => getComputedStyle(it).webkitTextSecurity);
  assert.equal(await mask(), "disc");
  await visitor.page.getByLabel("Show what I type").check();
  assert.equal(await mask(), "none");
  await visitor.page.keyboard.press("Escape");
  await unlock(visitor, `${PASSPHRASE} `);
  await visitor.shows(".games");
  await visitor.openGame();
  assert.equal(visitor.game, game);
});

test("what 0.2.0 stored is encrypted whole or not at all, and by one tab alone", async (t) => {
  const visitor = await upgraded(t, "veteran", PHONE);
  await visitor.shows("dialog.lock", new RegExp(`left 2 games.*${OLD.fingerprint}`, "s"));
  await inspect(visitor.page, "passphrase-protect");
  // The last write fails, when the plain texts have been cleared and all the others are written.
  await visitor.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record, place) {
      if (place.startsWith("index/")) throw new DOMException("", "QuotaExceededError");
      return put.call(this, record, place);
    };
  });
  await choosePassphrase(visitor, PASSPHRASE);
  await visitor.shows(".lock .fault", "nothing was changed");
  assert.deepEqual(await meddle(visitor), { texts: OLD.texts, encrypted: {}, local: OLD.local });

  await visitor.restart();
  const other = await visitor.tab();
  await other.shows("dialog.lock", "Protect your games");
  await choosePassphrase(visitor, PASSPHRASE);
  await assertOldGames(visitor);
  await choosePassphrase(other, OTHER_PASSPHRASE);
  await unlock(other, PASSPHRASE);
  await assertOldGames(other);

  const stored = await meddle(visitor);
  assertNothingPlain(stored);
  const { texts, memory } = decrypt(stored, PASSPHRASE);
  // A label is made again from its game.
  for (const [name, text] of Object.entries(OLD.texts))
    if (name !== "stamp" && !name.endsWith("label")) assert.equal(texts[name], text, name);
  assert.deepEqual(memory, { way: "file", level: "normal" });
  const openAsOld = () =>
    new Promise((resolve) => (indexedDB.open("fogpost", 1).onerror = (it) => resolve(it.target.error.name)));
  assert.equal(await other.page.evaluate(openAsOld), "VersionError");

  // The browser may have stopped before the local storage was cleared.
  await other.page.close();
  await meddleAndReturn(visitor, { local: OLD.local });
  await unlock(visitor, PASSPHRASE);
  await assertOldGames(visitor);
  assertNothingPlain(await meddle(visitor));
});

test(
  "after a forgotten passphrase a backup is restored, and the locked games are still there",
  LONG,
  async (t) => {
    const visitor = await upgraded(t, "forgetful");
    await choosePassphrase(visitor, PASSPHRASE);
    const backup = await visitor.saving(() => visitor.choose(/^Save a backup$/));
    await visitor.page.reload();
    await press(visitor, "I cannot open my games");
    await inspect(visitor.page, "passphrase-forgotten");
    await choosePassphrase(visitor, OTHER_PASSPHRASE);
    await visitor.shows("#front .notice", "still locked");
    await inspect(visitor.page, "passphrase-restore");
    await visitor.give("Restore your backup", backup);
    await visitor.shows("dialog", new RegExp(`${OLD.fingerprint}, and 1 game`));
    await visitor.page.keyboard.press("Escape");
    await visitor.choose("Erase everything");
    await visitor.choose(/^Erase$/);
    await unlock(visitor, PASSPHRASE);
    await assertOldGames(visitor);
  },
);

test("a record that is changed, moved, removed or put back to an older one is noticed", LONG, async (t) => {
  const visitor = await upgraded(t, "victim");
  await choosePassphrase(visitor, PASSPHRASE);
  await visitor.shows(".games");
  const { encrypted: older } = await meddle(visitor);
  await visitor.choose("Put away");
  await visitor.shows("summary", "Put away (1)");
  await visitor.page.goto("about:blank");
  const stored = await meddle(visitor);
  const [{ encrypted }, { texts, placeOf }] = [stored, decrypt(stored, PASSPHRASE)];
  const [key, games] = ["key", "games"].map(placeOf);
  const changed = Object.keys(texts)
    .map(placeOf)
    .find((it) => older[it] && String(older[it]) !== String(encrypted[it]));
  for (const change of [
    { [key]: encrypted[key].with(20, encrypted[key][20] ^ 1) },
    { [key]: encrypted[games] },
    { [key]: null },
    { [changed]: older[changed] },
  ]) {
    await meddleAndReturn(visitor, { encrypted: { ...encrypted, ...change } });
    await unlock(visitor, PASSPHRASE);
    await visitor.shows(".lock .fault", "another page has changed them");
  }
  await meddleAndReturn(visitor, { encrypted });
  await unlock(visitor, PASSPHRASE);
  await visitor.shows("summary", "Put away (1)");
});

test("a key that another page plants is never used unasked", LONG, async (t) => {
  const visitor = await Visitor.arrive(t, "mark", DESKTOP, { byHand: true });
  await visitor.choose("Play a friend");
  await visitor.choose(/^Start$/);
  await choosePassphrase(visitor, PASSPHRASE);
  await visitor.settle();
  const { fingerprint } = await visitor.board.call("front");
  await meddleAndReturn(visitor, { texts: OLD.texts });
  await unlock(visitor, PASSPHRASE);
  await visitor.shows(".games");
  assert.equal((await visitor.board.call("front")).fingerprint, fingerprint);

  await meddleAndReturn(visitor, { wipe: true, texts: OLD.texts });
  await visitor.shows("dialog.lock", "another page has put these games here");
  await press(visitor, "These are not mine");
  await press(visitor, "Erase them");
  await visitor.shows("#front", "Restore your backup");
  assert.equal((await visitor.board.call("front")).fingerprint, null);
});
