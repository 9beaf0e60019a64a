// Every legal action of seeded positions can be reached by the page's picks. `positions.rs` plays the games.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Picks } from "../../src/web/page/picks.js";
import { clicksFor } from "./clicks.js";

const VERBS = {
  "bear-trap":
    "add artillery buy challenge commit deploy essential fly lose major move mulligan overrun play retreat target",
  "hammer-and-sickle": "attack bid claim lose morale move recruit retreat support upgrade waive",
};

test("every legal action can be reached by picks", (t) => {
  const lines = execFileSync(process.env.POSITIONS, { encoding: "utf8", maxBuffer: 1 << 30 })
    .trim()
    .split("\n");
  const met = new Set();
  let actions = 0;
  for (const { title, choices } of lines.map((line) => JSON.parse(line))) {
    const picks = Picks.of(choices);
    assert.equal(picks.leads.length, choices.length);
    for (const { way } of picks.leads) {
      assert.ok(clicksFor(picks, way).length > 0, `${way.action} is taken unasked`);
      met.add(`${title} ${way.verb}`);
    }
    actions += choices.length;
  }
  for (const [title, verbs] of Object.entries(VERBS))
    for (const verb of verbs.split(" "))
      assert.ok(met.has(`${title} verb:${verb}`), `no position has ${verb}`);
  t.diagnostic(`${actions} actions at ${lines.length} positions`);
});

test("two actions with the same picks are found out", () => {
  const picks = Picks.of(
    ["one", "other"].map((it) => ({ do: it, picks: [{ verb: "go" }, { area: "there" }] })),
  );
  assert.throws(() => clicksFor(picks, picks.leads[1].way), /its button takes one/);
});
