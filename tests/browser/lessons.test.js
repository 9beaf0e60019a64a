// The lessons are taken by touch on a phone and by keyboard, and lead to a first game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Picks } from "../../src/web/page/picks.js";
import { assertFits } from "./fit.js";
import { LAPTOP, PHONE, fogpost, inspect } from "./harness.js";
import { open, pair, seat, shows } from "./pair.js";

const idle = ({ page }) => page.locator("#game:not([aria-busy]) #coach p").first().waitFor();

function wayTo({ choices }, isIt) {
  const picks = Picks.of(choices);
  return [picks, picks.leads.find(({ way }) => isIt(way.action)).way];
}

/** Takes the lesson that is opening to its end, and gives the words that it said. */
async function take(player, { id, name }) {
  await shows(player, "#headline", name);
  const [moves, said] = [[], []];
  for (;;) {
    const view = await player.board.call("lesson", { id, moves });
    const { say, answer, finished } = view.coaching;
    await idle(player);
    assert.equal(await player.page.textContent("#coach"), say);
    said.push(say, view.question ?? "");
    await assertFits(player.page, `${id}, step ${moves.length}`);
    if (process.env.SCREENSHOTS || moves.length === 1)
      await inspect(player.page, `lesson-${id}-${moves.length}`);
    if (finished) return said.join(" ").split(/ +/).length;
    if (answer)
      await player.pick(...wayTo(view, (it) => it === answer), () => assertFits(player.page, answer));
    else await player.press("#onward");
    moves.push(answer ?? "");
  }
}

test("every lesson is taken on a phone, is remembered, and leads to a first game", async (t) => {
  const player = await seat(t, PHONE, "pupil");
  await inspect(player.page, "front-lessons");
  const { lessons } = await player.board.call("front");
  for (const course of new Set(lessons.map((it) => it.course).reverse())) {
    await player.page.goto(player.board.address);
    await player.page.waitForSelector("#front");
    let words = (player.presses = 0);
    for (const [at, lesson] of lessons.filter((it) => it.course === course).entries()) {
      await player.press(at === 0 ? `[data-key="learn ${course}"]` : "#onward");
      words += await take(player, lesson);
    }
    t.diagnostic(`${course}: ${player.presses} taps, and ${words} words with the questions`);
  }
  assert.equal(fogpost("pupil", "learn").match(/\(done\)/g).length, lessons.length);
  await player.choose("Play a first game");
  await shows(player, "#headline", "Turn");
  assert.equal(await player.settle(), "Your move");
  await shows(player, "#question", "It is your turn");
  await assertFits(player.page, "the first game");
  await shows(player, "#goals", /Progress 1 of 3.*Fatigue 5 of 9.*reshuffle in/);
  await inspect(player.page, "first-game");

  await player.decide("urgent");
  await player.decide("end");
  await player.page.locator("#story", { hasText: "Turn 2 is" }).waitFor({ state: "attached" });
  await player.settle();
  await player.choose("Menu");
  await player.choose("Resign");
  await player.choose("Yes");
  await shows(player, ".outcome", /You lost.*resign/);
});

test("a wrong move gets a reason, terms are explained, and the keyboard goes to the next choice", async (t) => {
  const player = await seat(t, LAPTOP, "typist");
  const { page } = player;
  const focused = (selector) => page.locator(`${selector}:focus`).waitFor();
  await page.goto(`${player.board.address}#lesson=attack`);
  await idle(player);
  await page.locator("#coach .term", { hasText: "Essential" }).click();
  await shows(player, "#tip", /Essential.*activation/);
  await shows(player, '[data-key="verb:major"]', /6 areas.*2 cards/);
  await player.press('[data-key="verb:urgent"]');
  await shows(player, ".mistake", "Essential is enough");
  await shows(player, ".pointed", "Essential");

  player.keyboard = true;
  await player.press('[data-key="verb:essential"]');
  await focused(".card.lit");
  await player.press('[data-key="card:DRAF"]');
  await focused(".tray button");
  await player.press('[data-key="piece:mazar:Mobilized Armor"]');
  await shows(player, ".tags", "Battle");
  await player.press('[data-key="all"]');
  await focused(".outlines .lit");
  await player.press('.outlines [data-area="salang"]');
  await focused('.tray button:has-text("Makes it 2 to 0")');
  await player.press("#explain");
  await shows(player, "dialog", /If you pass.*Commit/s);
  await inspect(page, "explained");
});

test("one button ends the turn and sends it", async (t) => {
  const { ann } = pair();
  const player = await seat(t, PHONE, ann.home);
  await open(player);
  await player.decide("urgent");
  await shows(player, "#onward", "End turn and send");
  await player.press("#onward");
  await player.saving(() => player.choose("Save a file"));
  await shows(player, "#whose", "Waiting");
  assert.equal(ann.status().unsent, 0);
});

test("a ready-made set-up takes one tap, and in solitaire an Urgent move can be undone", async (t) => {
  const player = await seat(t, PHONE, "alone");
  await player.start("Play solitaire");
  await player.press("#ready-made");
  await shows(player, "#question", "It is your turn");
  await player.decide("urgent");
  await player.decide("move infantry from turkestan to termez");
  await shows(player, "#onward", "End turn");
  await player.press("#undo");
  await shows(player, "#question", "Pick 1 block");
  await player.press("#undo");
  await shows(player, "#question", "It is your turn");
});
