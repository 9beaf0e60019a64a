// A league is made on the board, a game of it is started there, and its standings are worked out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, fogpost, inspect } from "./harness.js";
import { HOSTILE, seat, shows, typist } from "./pair.js";

const keyOf = (home) => fogpost(home, "fingerprint").match(/[\da-f-]{39}/)[0];

test("a league goes from its form to its standings", async (t) => {
  const [north, south] = ["north", "south"].map(typist);
  const names = ["North: #1", HOSTILE, "no"];
  const keys = [north.home, south.home, "east"].map(keyOf);
  const organiser = await seat(t, DESKTOP, "organiser");
  const { page } = organiser;
  await organiser.choose("Leagues");
  await organiser.choose("Make a league");
  await page.getByLabel("The league's name").fill('The "Winter" league');
  await organiser.choose("3 days");
  for (const [at, name] of names.entries()) {
    await page.fill(`[name="name ${at + 1}"]`, name);
    await page.fill(`[name="key ${at + 1}"]`, keys[at % 2]);
  }
  await organiser.choose("Make the pairings");
  await shows(organiser, ".fault", "Player 3: no has the same fingerprint as North: #1");
  await inspect(page, "league-form");
  await page.fill('[name="key 3"]', keys[2].toUpperCase());
  await organiser.choose("Make the pairings");
  await shows(organiser, ".pairings", "has a bye");
  await inspect(page, "league-pairings");
  const file = await organiser.saving(() => organiser.choose("Save the league's file"));
  const listed = JSON.parse(fogpost("organiser", "league", "standings", file, "--json"));
  assert.deepEqual(listed.map(({ name }) => name).sort(), names.toSorted());

  const player = await seat(t, PHONE, north.home);
  await player.choose("Leagues");
  await player.give("Open a league's file", file);
  await shows(player, ".pairings", HOSTILE);
  await inspect(player.page, "league-player");
  await player.page.locator("li", { hasText: HOSTILE }).getByText("Start this game").tap();
  await player.settle();
  fogpost(north.home, "-g", player.game, "send", "--out", south.file);
  assert.throws(() => fogpost("east", "join", south.file));
  south("join", south.file);
  south("resign", "--yes");

  await organiser.give("Give it the logs", south.file, file);
  await shows(organiser, ".pairings", "North: #1 won.");
  assert.deepEqual((await page.locator(".standings tr:nth-child(2) td").allTextContents()).slice(0, 3), [
    "1",
    names[0],
    "1",
  ]);
  await inspect(page, "league-standings");
  const csv = await organiser.saving(() => organiser.choose("Save for a spreadsheet"));
  assert.match(readFileSync(csv, "utf8"), /^1,North: #1,1,/m);
});
