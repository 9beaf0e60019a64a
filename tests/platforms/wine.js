// Players of the program for Windows, under the Wine that `with-wine` sets up. `./run windows` sets FOGPOST_EXE.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { RELAY, folder, inRepository } from "../browser/harness.js";

export const DRIVE = join(process.env.WINEPREFIX, "drive_c");
/** Every path of these tests has spaces in it, and letters that no one code page has. */
const PEOPLE = join(DRIVE, "Spieler für Ørsted 游戏");
export const EXE = join(PEOPLE, "fogpost.exe");
const HOLD = join(folder, "hold.exe");

mkdirSync(PEOPLE);
copyFileSync(process.env.FOGPOST_EXE, EXE);
execFileSync("x86_64-w64-mingw32-gcc", ["-municode", "-o", HOLD, inRepository("tests/platforms/hold.c")]);

/** A path on drive C, as Windows spells it. */
export const onWindows = (path) => path.replace(DRIVE, "C:").replaceAll("/", "\\");

export class WindowsPlayer {
  constructor(name) {
    this.folder = join(PEOPLE, name, "My games");
    this.home = join(PEOPLE, name, "Домой");
    mkdirSync(this.folder, { recursive: true });
    const env = { ...process.env, FOGPOST_HOME: onWindows(this.home), FOGPOST_RELAYS: RELAY };
    this.options = { cwd: this.folder, env, encoding: "utf8" };
  }

  path = (name) => join(this.folder, name);

  /** Gives the exit code, and all that was printed as one line. */
  attempt(...words) {
    const { status, stdout, stderr } = spawnSync("wine", [EXE, ...words], this.options);
    return { status, stdout, said: `${stdout} ${stderr}`.replace(/\s+/g, " ") };
  }

  /** Runs a command that must succeed, and gives its output. */
  run = (...words) => {
    const { status, stdout, said } = this.attempt(...words);
    assert.equal(status, 0, `${words.join(" ")}: ${said}`);
    return stdout;
  };

  /** Starts a command, and gives its process. */
  start = (...words) => spawn("wine", [EXE, ...words], { ...this.options, stdio: "ignore" });
}

/** Has another Windows program hold a file, and gives the function that makes it let go. */
export async function hold(t, path, ...words) {
  const holder = spawn("wine", [HOLD, onWindows(path), ...words], {
    cwd: folder,
    stdio: ["pipe", "pipe", "ignore"],
  });
  t.after(() => holder.stdin.end());
  const ended = once(holder, "exit");
  assert.match(String(await Promise.race([once(holder.stdout, "data"), ended])), /held/);
  return async () => {
    holder.stdin.end();
    await ended;
  };
}
