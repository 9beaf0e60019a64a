// Playing by mail on the served board. `tests/mail/run` starts the servers and the keyring.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, inspect } from "./harness.js";
import { open, seat, shows, typist } from "./pair.js";

const { MAIL_IMAPS = "", MAIL_SMTPS = "", MAIL_PASSWORD = "" } = process.env;
const SERVED = { skip: !MAIL_IMAPS && "it needs tests/mail/run" };

test("a mailbox is connected, and games come and go by it", SERVED, async (t) => {
  const friend = typist("mail/friend");
  const servers = ["--imap", MAIL_IMAPS, "--smtp", MAIL_SMTPS];
  friend("mailbox", "friend@example.test", ...servers, "--password-command", "echo $MAIL_PASSWORD");
  const player = await seat(t, DESKTOP, "mail/board");
  const { page } = player;
  const answer = async (label, text, press) => {
    await page.getByLabel(label).fill(text);
    if (press) await player.choose(press);
  };
  await player.choose("Mailbox…");
  await answer("Your mail address", "me@hotmail.com", "Next");
  await shows(player, "dialog .fault", "let no program log in with a password");
  await inspect(page, "mailbox-outlook");
  await answer("Your mail address", "me@gmail.com", "Next");
  await shows(player, "dialog", "needs an app password");
  await inspect(page, "mailbox-gmail");
  await page.keyboard.press("Escape");

  await player.choose("Mailbox…");
  await answer("Your mail address", "board@example.test", "Next");
  await answer("IMAP server", MAIL_IMAPS);
  await inspect(page, "mailbox-servers");
  await answer("SMTP server", MAIL_SMTPS, "Next");
  await answer("Password for", "wrong", "Connect");
  await shows(player, "dialog .fault", "refused the password");
  await answer("Password for", MAIL_PASSWORD, "Connect");
  await shows(player, "#toast", "Your mailbox works");

  friend("new", friend.file, "--side", "soviet", "--name", "Friend");
  friend("sync", "--mail", "board@example.test");
  await shows(player, ".ways", "mailed by friend@example.test");
  await page.getByText("mailed by friend@example.test").click();
  await shows(player, "dialog", "Your turns will be mailed to friend@example.test");
  await inspect(page, "mail-invitation");
  await player.choose("Join");
  await page.locator("#whose").waitFor();
  while (friend.status().entries < 2) friend("sync");
  friend("say", "By mail.");
  friend("sync");
  await shows(player, "q", "By mail.");
});

test("a turn that bounces is shown as unsent, and can go to another address", SERVED, async (t) => {
  const own = typist("mail/sender");
  const servers = ["--imap", MAIL_IMAPS, "--smtp", MAIL_SMTPS];
  own("mailbox", "sender@example.test", ...servers, "--password-command", "echo $MAIL_PASSWORD");
  own("new", own.file, "--side", "soviet");
  const player = await seat(t, DESKTOP, own.home);
  await open(player);
  await player.choose("Send the invitation…");
  await player.choose("Not now");
  await player.choose("Use my mailbox");
  await player.page.getByLabel("Your opponent's address").fill("nobody@example.test");
  await inspect(player.page, "mail-to");
  await player.choose("Send");
  await shows(player, ".notice", "could not be delivered");
  await inspect(player.page, "mail-bounced");
  assert.notEqual(own.status().unsent, 0);
  await player.choose("Send it again…");
  await player.page.getByLabel("Your opponent's address").fill("south@example.test");
  await player.choose("Send");
  await shows(player, "#toast", "travels by mail");
  assert.equal(own.status().unsent, 0);
});
