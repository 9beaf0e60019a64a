// A lesson in the single file needs no key and no passphrase, and is remembered.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./harness.js";
import { Visitor } from "./visitor.js";

test("a lesson is taken in a page from disk, which asks for nothing and remembers it", async (t) => {
  const visitor = await Visitor.arrive(t, "pupil", PHONE, { byHand: true });
  await visitor.press('[data-key="learn Bear Trap"]');
  for (const [words, ...presses] of [
    ["Afghanistan", "#onward"],
    ["The Soviets win", "#onward"],
    ["Choose Urgent", "button.pointed"],
    ["Pick your block", "button.pointed", ".outlines .pointed"],
    ["You won"],
  ]) {
    await visitor.shows("#coach", words);
    for (const selector of presses) await visitor.press(selector);
  }
  assert.equal(await visitor.page.locator("dialog").count(), 0);
  await visitor.restart();
  await visitor.shows(".course", "1 of 9 lessons done");
});
