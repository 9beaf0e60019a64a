// Taking a move back and handing a seat over, on the served board.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, inspect } from "./harness.js";
import { calling, deliver, idle, open, pair, seat, shows } from "./pair.js";

test("a move is asked back, after a look at what it showed", async (t) => {
  const { ann, bob } = pair();
  idle(ann);
  ann.mail(bob);
  const player = await seat(t, PHONE, ann.home);
  await open(player);
  await player.choose("Menu");
  await player.choose("Ask to take my move back");
  await shows(player, "dialog", /stays known to them.*Urgent/s);
  await inspect(player.page, "take-back-question");
  await player.choose("Yes");
  await shows(player, ".notice", "You have asked to take your last move back");
  ann.mail(bob);
  bob("take-back", "--grant");
  await deliver(bob, player);
  await shows(player, "#whose", /Your move|What happened/);
  assert.equal(await player.settle(), "Your move");
});

test("a request to take back is listed, and can be refused or granted", async (t) => {
  const { ann, bob } = pair();
  idle(ann);
  ann("send");
  ann("take-back", "--yes");
  ann.mail(bob);
  const player = await seat(t, PHONE, bob.home);
  await shows(player, ".reminder", "A request to take back waits for your answer");
  await open(player);
  await player.choose("What would be taken back");
  await inspect(player.page, "take-back-request");
  await calling(player, "refuse_take_back", () => player.choose("Refuse"));
  ann("receive", bob.file);
  ann("take-back", "--yes");
  await deliver(ann, player);
  await shows(player, ".notice", "Grant it");
  await player.settle();
  await calling(player, "grant_take_back", () => player.choose("Grant it"));
  assert.equal(bob.status().take_backs.length, 1);
});

test("a seat is handed from one board to another", async (t) => {
  const { ann, bob } = pair();
  const leaver = await seat(t, DESKTOP, ann.home);
  await open(leaver);
  await leaver.choose("Menu");
  await leaver.choose("Hand my seat to a substitute");
  const file = await leaver.saving(() => leaver.choose("Yes"));
  await shows(leaver, "dialog", "Send it to them alone");
  await leaver.choose("Close");
  await shows(leaver, ".notice", "Keep the seat");
  await inspect(leaver.page, "handed-over");

  const substitute = await seat(t, PHONE, "pair/cy");
  await substitute.give("Open a turn or invitation", file);
  await shows(substitute, "dialog", "Take over the Soviets");
  await inspect(substitute.page, "substitute");
  await substitute.choose("Take the seat");
  assert.equal(await substitute.settle(), "Your move");
  const { did } = await substitute.board.call("game", {
    game: substitute.game,
    position: (await substitute.board.call("games")).games[0].position,
    do: "send",
    form: "log",
  });
  writeFileSync(`${file}.yaml`, did.turn.text);
  bob("receive", `${file}.yaml`);
  assert.equal(bob.status().substitutions[0].seat, "soviet");
});
