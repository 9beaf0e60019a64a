// Taking a move back and handing a seat over, in the single file.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./harness.js";
import { Visitor, joined } from "./visitor.js";

test("a visitor takes a move back, and hands the seat to another", async (t) => {
  const { visitor, rival, file } = await joined(t, "leaver", DESKTOP);
  await visitor.move();
  rival("receive", await visitor.send());
  await visitor.choose("Menu");
  await visitor.choose("Ask to take my move back");
  await visitor.choose("Yes");
  await visitor.shows(".notice", "You have asked");
  rival("receive", await visitor.send());
  rival("take-back", "--grant");
  rival("send");
  assert.equal(await visitor.receive(file), "Your move");

  await visitor.choose("Menu");
  await visitor.choose("Hand my seat to a substitute");
  const secret = await visitor.saving(() => visitor.choose("Yes"));
  const substitute = await Visitor.arrive(t, "substitute", PHONE);
  await substitute.give("Open a turn or invitation", secret);
  await substitute.choose("Take the seat");
  await substitute.settle();
  await substitute.restart();
  assert.equal(await substitute.openGame(), "Your move");
  await substitute.move();
  rival("receive", await substitute.send());
  const { take_backs, substitutions } = JSON.parse(rival("audit", "--json"));
  assert.deepEqual([take_backs.length, substitutions.length], [1, 1]);
});
