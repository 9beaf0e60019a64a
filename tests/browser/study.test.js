// Going over a game: playing on from the middle of its replay, and a picture of any turn.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Picks } from "../../src/web/page/picks.js";
import { DESKTOP, PHONE, inspect } from "./harness.js";
import { calling, open, seat, shows, thaw } from "./pair.js";
import { Visitor } from "./visitor.js";

const idle = ({ page }) => page.locator("#game:not([aria-busy]) #whose", { hasText: "Study" }).waitFor();

/** Does something, and gives the study as the program then answers it. */
async function answered(player, action) {
  const answer = player.page.waitForResponse((it) => it.request().postDataJSON()?.call === "study");
  await action();
  const { ok } = await (await answer).json();
  await idle(player);
  return ok;
}

/** Takes the first of the study's choices that begins with one of these words, by picks. */
function take(player, { choices }, ...verbs) {
  const picks = Picks.of(choices);
  const leads = verbs.flatMap((verb) => picks.leads.filter(({ way }) => way.action.startsWith(verb)));
  return answered(player, () => player.pick(picks, leads[0].way));
}

function assertPicture(path) {
  const bytes = readFileSync(path);
  assert.equal(bytes.toString("latin1", 1, 4), "PNG");
  assert.equal(bytes.readUInt32BE(16), 1800);
  assert.ok(bytes.length > 200_000, "a blank picture would be far smaller");
}

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE }))
  test(`a game under way is played on from its middle, on a ${name}, and is left as it was`, async (t) => {
    const [soviet] = thaw("0.2.0/bear-trap-half", "soviet");
    const player = await seat(t, screen, soviet.home);
    await open(player);
    const { game, page } = player;
    const state = async () =>
      JSON.stringify((await player.board.call("game", { game, do: "look" })).position);
    const [before, log] = [await state(), soviet("log")];
    await page.goto(`${player.board.address}replay/${game}#turn=2`);
    await shows(player, "#place", "Turn 2");
    await inspect(page, "replay-tools");
    assertPicture(await player.saving(() => player.choose("Save a picture")));

    const opening = await answered(player, () => player.choose("Play on from here"));
    await shows(player, "#coach", "is a guess");
    await shows(player, "#headline", "Turn 3, Soviets");
    await inspect(page, "study");
    const urgent = await take(player, opening, "urgent");
    const replied = await take(player, urgent, "end");
    assert.ok(replied.moves.length > 2 && replied.viewer === 0, "the bot has answered");
    assert.notEqual(await page.textContent("#lately"), "");
    await inspect(page, "study-answered");

    const undone = await answered(player, () => player.press("#undo"));
    assert.deepEqual(undone.moves, ["urgent"]);
    await player.choose("Options");
    await player.choose("Every side");
    await inspect(page, "study-options");
    await calling(player, "study", () => player.choose("Go on"));
    await idle(player);
    const theirs = await take(player, undone, "end");
    assert.deepEqual([theirs.moves, theirs.viewer], [["urgent", "end"], 1]);

    await player.choose("Options");
    await player.choose("Back to the game");
    await player.settle();
    assert.deepEqual([await state(), soviet("log")], [before, log]);
  });

test("in the single file, the replay's frame saves a picture and leads to a study", async (t) => {
  const visitor = await Visitor.arrive(t, "student", PHONE);
  await visitor.start("Practise", "Short", "Soviets");
  await visitor.press("#ready-made");
  await visitor.shows("#headline", "Turn 1");
  await visitor.settle();
  await visitor.choose("Menu");
  await visitor.choose("Watch the replay");
  const replay = visitor.page.frameLocator("iframe");
  await replay.locator("#turn-next").tap();
  assertPicture(await visitor.saving(() => replay.locator("#picture").tap()));
  await replay.locator("#play-on").tap();
  await idle(visitor);
  await visitor.shows("#headline", "Turn 1, Soviets");
  assert.equal(await visitor.page.locator("dialog").count(), 0);
  await visitor.page.evaluate(() => history.back());
  await visitor.shows("#whose", "Your move");
});
