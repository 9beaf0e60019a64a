// Playing by commands, whichever program takes them. A player here is a function that runs one and gives its output.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { fogpost } from "../browser/harness.js";

const PATIENCE_MS = 300_000;
export const SHORT_GAME = ["--side", "soviet", "--scenario", "short"];

/** A player of the program for Linux, whose game is in a file of their name. */
export const onLinux =
  (name) =>
  (verb, ...words) =>
    fogpost(name, verb, ...(verb === "new" ? [] : ["-g"]), `${name}.yaml`, ...words);

export const status = (run) => JSON.parse(run("status", "--json"));
export const verdict = (run) => JSON.parse(run("audit", "--json")).verdict;

const revealed = new WeakSet();

/** Does what the game asks of the player, short of carrying it. Says whether their key is out. */
export function attend(run) {
  const { my_move, over, unsent } = status(run);
  if (my_move) run("auto");
  else if (over && unsent === 0 && !revealed.has(run)) {
    run("reveal");
    revealed.add(run);
  }
  return revealed.has(run);
}

/** Gives the first answer of `look` that is not false. */
export async function until(look, what = String(look)) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(20)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`waited in vain for ${what}`);
}
