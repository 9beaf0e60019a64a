// The program for Windows, under Wine, against the program for Linux.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, RELAY, fogpost, folder, inspect, launch, watched } from "../browser/harness.js";
import { Player } from "../browser/player.js";
import { SHORT_GAME, attend, onLinux, status, until, verdict } from "./rivals.js";
import { DRIVE, EXE, WindowsPlayer, hold, onWindows } from "./wine.js";

const GAME = "Partie à Kaboul.yaml";
const USER = join(DRIVE, "users", userInfo().username);
const drafts = (path) => readdirSync(path).filter((name) => name.startsWith(".~"));

/** A player on Windows who is at their first decision, and their rival on Linux. */
function duel(name) {
  const [windows, linux] = [new WindowsPlayer(name), onLinux(`${name}-rival`)];
  const letter = windows.path("../letter.txt");
  const pass = (from, to, ...how) => {
    const spelt = (run) => (run === linux ? letter : onWindows(letter));
    writeFileSync(letter, from("send", "--out", "-", ...how));
    to(to === linux && !existsSync(join(folder, `${name}-rival.yaml`)) ? "join" : "receive", spelt(to));
  };
  windows.run("new", GAME, ...SHORT_GAME, "--name", "Jürgen 王");
  do {
    pass(windows.run, linux);
    attend(linux);
    pass(linux, windows.run);
  } while (!status(windows.run).my_move);
  return { windows, linux, pass };
}

test("a whole game by files, mails and pasted text", (t) => {
  const { windows, linux, pass } = duel("Whole");
  assert.equal(status(linux).players[0].name, "Jürgen 王");
  let rounds = 0;
  for (let keys = []; keys.filter(Boolean).length < 2; rounds++) {
    const form = [[], ["--eml"], ["--armor"]][rounds % 3];
    keys = [attend(windows.run)];
    pass(windows.run, linux, ...(keys[0] ? [] : form));
    keys.push(attend(linux));
    pass(linux, windows.run, ...(keys[1] ? [] : form));
  }
  assert.deepEqual([windows.run, linux].map(verdict), ["clean", "clean"]);
  assert.equal(readFileSync(windows.path(GAME), "utf8"), linux("send", "--out", "-"));
  windows.run("replay", "--html", "Вся игра.html");
  assert.match(readFileSync(windows.path("Вся игра.html"), "utf8"), /Jürgen 王/);
  t.diagnostic(`${status(linux).turn} turns, ${2 * rounds} files`);
});

test("turns go both ways by a link", async () => {
  const [windows, linux] = [new WindowsPlayer("Linked"), onLinux("linked-rival")];
  linux("new", ...SHORT_GAME);
  windows.run("join", linux("send", "--link").trim());
  await until(() => {
    for (const run of [windows.run, linux]) {
      attend(run);
      run("sync");
    }
    return status(windows.run).turn >= 2;
  });
});

test("a backup restores on Windows and on Linux, and stays out of a shared folder however that is spelt", () => {
  const { windows, linux, pass } = duel("Saver");
  const backup = windows.path("../Sauvegarde de l'été.backup");
  windows.run("backup", onWindows(backup));
  const [{ position }] = JSON.parse(windows.run("games", "--json"));
  fogpost("saver-on-linux", "restore", backup);
  assert.equal(JSON.parse(fogpost("saver-on-linux", "games", "--json"))[0].position, position);

  const shared = windows.path("../Geteilt für Freunde");
  mkdirSync(shared);
  windows.run("sync", "--folder", onWindows(shared));
  for (const path of [
    onWindows(shared).toUpperCase(),
    "../Geteilt für Freunde",
    `\\\\?\\${onWindows(shared)}`,
  ])
    assert.match(windows.attempt("backup", `${path}\\key.backup`).said, /could get your key/, path);
  assert.equal(readdirSync(shared).length, 1);

  const moved = new WindowsPlayer("Saver's new laptop");
  moved.run("restore", onWindows(backup));
  const [{ game }] = JSON.parse(moved.run("games", "--json"));
  const run = (...words) => moved.run("-g", game, ...words);
  run("auto", "--yes");
  pass(run, linux);
  assert.equal(status(linux).entries, status(run).entries);
});

test("a file that another program holds is waited for, and named if it is never let go", async (t) => {
  const { windows, linux } = duel("Scanned");
  const shared = windows.path("../Shared");
  mkdirSync(shared);
  windows.run("sync", "--folder", onWindows(shared));
  const post = join(shared, readdirSync(shared)[0]);
  const before = readFileSync(post, "utf8");
  windows.run("auto");

  const letGo = await hold(t, post);
  const refused = windows.attempt("sync");
  assert.notEqual(refused.status, 0);
  assert.match(refused.said, /\.fogpost\.yaml.*Nothing is lost\. Close any program that has the file open/);
  assert.deepEqual([readFileSync(post, "utf8"), drafts(shared)], [before, []]);

  // A draft is renamed as soon as it is full, so with a full one there the program is waiting.
  const ended = once(windows.start("sync"), "exit");
  await until(() => drafts(shared).some((name) => readFileSync(join(shared, name)).length > before.length));
  await letGo();
  assert.deepEqual(await ended, [0, null]);
  linux("sync", "--folder", shared);
  assert.ok(status(linux).entries >= status(windows.run).entries);

  await hold(t, join(windows.home, "key.json"), "alone");
  assert.match(windows.attempt("status").said, /key\.json.*Another program has it open/);
});

/** Starts the program as Explorer does, with a console and no arguments, and gives the file that it opens. */
async function doubleClick(t) {
  const given = join(folder, "given");
  // Wine then passes a web page to `xdg-open`.
  execFileSync("wine", ["reg", "add", "HKCR\\.html", "/ve", "/d", "htmlfile", "/f"], {
    cwd: folder,
    stdio: "ignore",
  });
  writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\nprintf '%s\\n' "$1" > ${given}\n`, { mode: 0o755 });
  const env = {
    ...process.env,
    PATH: `${folder}:${process.env.PATH}`,
    FOGPOST_RELAYS: RELAY,
    FOGPOST_HOME: "",
    EXE,
  };
  const terminal = spawn("script", ["--quiet", "--command", 'wine "$EXE"', "/dev/null"], {
    cwd: folder,
    env,
  });
  t.after(() => terminal.kill());
  let shown = "";
  terminal.stdout.on("data", (text) => (shown += text));
  const address = await until(() => existsSync(given) && readFileSync(given, "utf8").match(/(.+)\n/)?.[1]);
  await until(() => /Keep.+this.+window.+open/.test(shown));
  return address;
}

/** Types a path into the system's window for choosing a folder. */
function answerWindow(path) {
  const xdotool = (...words) => execFileSync("xdotool", words, { encoding: "utf8", timeout: 120_000 }).trim();
  const window = xdotool("search", "--sync", "--onlyvisible", "--name", "Choose the folder|Select Folder");
  xdotool("windowfocus", "--sync", window, "type", onWindows(path));
  xdotool("key", "Return");
}

test("a double click opens the board, which offers OneDrive and plays through any folder", async (t) => {
  const [offered, shared] = [join(USER, "OneDrive - Société", "fogpost"), join(DRIVE, "Club night")];
  for (const path of [offered, shared]) mkdirSync(path, { recursive: true });
  const browser = await launch();
  t.after(() => browser.close());
  const [page] = await watched(browser, DESKTOP, "");
  await page.goto(await doubleClick(t), { waitUntil: "commit" });
  await page.waitForSelector("#front");
  const call = (call, fields) =>
    page.evaluate(
      async (body) => (await (await fetch("call", { method: "POST", body })).json()).ok,
      JSON.stringify({ call, ...fields }),
    );
  const player = Object.assign(new Player(), { page, board: { call } });

  await player.start("New game", "Short", "Soviets");
  assert.ok(existsSync(join(USER, "AppData/Local/fogpost/data/key.json")));
  await player.press("#onward");
  await player.choose("Not now");
  await page.getByText(onWindows(offered)).waitFor();
  await inspect(page, "windows-send");
  await player.choose("Choose a shared folder");
  answerWindow(shared);
  await until(() => readdirSync(shared).some((name) => name.endsWith(".yaml")));

  const linux = onLinux("club-rival");
  linux("join", shared);
  await until(async () => {
    attend(linux);
    linux("sync");
    await player.move();
    if (await page.locator("#onward").count()) await player.press("#onward");
    return status(linux).turn >= 2;
  });
  await inspect(page, "windows-game");
});
