// Every kind of decision of both titles is answered by picks, on a phone and in a low laptop window.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Picks } from "../../src/web/page/picks.js";
import { assertFits } from "./fit.js";
import { LAPTOP, LONG, PHONE, fogpost, folder, inspect } from "./harness.js";
import { seat } from "./pair.js";

const VERBS = {
  "bear-trap":
    "add deploy keep mulligan urgent essential restricted major resupply play move overrun advance fly fortify end " +
    "buy recruit discard target place fight commit pass wait challenge allow answer lose retreat capture draw rotate " +
    "react waive cap",
  "hammer-and-sickle": "morale attack move recruit upgrade pass support decline bid lose retreat claim waive",
};
/** Draws cannot be seeded, so games are played until every verb has come up. That takes a few. */
const MOST_GAMES = 60;
/** Answers that lead on to rare decisions. */
const PROMISING = /^(add .*2 western-media|challenge|overrun|play (?!western)|attack don.* tambov with 7)/;

const SOVIET_CARDS = "air-strikes, landmines, spetsnaz-raid, troop-surge, heliborne-assault, afghanization";

const verbOf = ({ picks }) => picks[0].verb;
const anyOf = (choices) => choices[Math.floor(Math.random() * choices.length)];

/** These rules make two rare decisions usual: a reaction, and a challenge that either of two cards can answer. */
function bearTrapRules() {
  fogpost("rules", "rules", "--export", "decisions.rules");
  const standard = readFileSync(join(folder, "decisions.rules"), "utf8");
  return standard
    .replace("cards: [lashkar]", "cards: [lashkar, sunni, shia]")
    .replace("to: [overrun, landmines]", `to: [overrun, ${SOVIET_CARDS}]`);
}

/** Makes the picks for a choice, and checks the screen before each. The game itself is left as it is. */
async function answer(player, view, choice) {
  const { page, board } = player;
  const what = `${view.title}-${verbOf(choice)}`;
  await board.call("game", { game: view.game, do: "seen" });
  await page.goto("about:blank");
  await page.goto(`${board.address}#game=${view.game}`);
  await page.locator(".curtain, #question").first().waitFor();
  if (await page.locator(".curtain").count()) await player.choose("Show their side");
  await player.settle();
  await inspect(page, what);
  const [picks, asked] = [Picks.of(view.choices), await player.listen()];
  const { way } = picks.leads.find(({ way }) => way.action === choice.do);
  await player.pick(picks, way, () => assertFits(page, choice.do));
  assert.equal(await asked(), choice.do);
  await player.settle();
}

for (const [title, verbs] of Object.entries(VERBS)) {
  test(`every decision of ${title} fits the screen`, LONG, async (t) => {
    const players = await Promise.all([PHONE, LAPTOP].map((screen) => seat(t, screen, title)));
    const onlyLook = (route) => {
      const call = route.request().postDataJSON();
      return route.continue({ postData: JSON.stringify(call.do === "act" ? { ...call, do: "look" } : call) });
    };
    for (const { page } of players) await page.route("**/call", onlyLook);
    const [{ call }, wanted] = [players[0].board, new Set(verbs.split(" "))];
    const rules = title === "bear-trap" ? bearTrapRules() : undefined;
    const { scenarios, seats } = (await call("front")).titles.find(({ id }) => id === title);
    let games = 0;
    for (; wanted.size > 0; games++) {
      assert.ok(games < MOST_GAMES, `no game came to ${[...wanted]}`);
      let view = await call("start", {
        title,
        rules,
        scenario: scenarios.at(-1 - (games % 2)),
        side: seats[0].id,
      });
      const ask = (fields) => call("game", { game: view.game, position: view.position, ...fields });
      for (const { id } of seats.slice(1)) view = await ask({ do: "join", side: id });
      while (!view.over && wanted.size > 0) {
        for (const verb of new Set(view.choices.map(verbOf))) {
          const choice = wanted.delete(verb) && anyOf(view.choices.filter((it) => verbOf(it) === verb));
          if (choice) for (const player of players) await answer(player, view, choice);
        }
        const promising = view.choices.filter((it) => PROMISING.test(it.do) || it.effect === "Battle");
        const chosen =
          (view.turn === 0 || Math.random() < 0.4) && anyOf(promising.length > 0 ? promising : view.choices);
        view = await ask({
          do: "act",
          action: chosen?.do ?? (await ask({ do: "advise" })).did.action,
          confirmed: true,
        });
      }
    }
    t.diagnostic(`${games} games`);
  });
}
