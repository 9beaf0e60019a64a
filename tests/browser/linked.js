// What the tests and the benchmark of the relay route have in common.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { RELAY, inspect } from "./harness.js";
import { Visitor } from "./visitor.js";

/** Listens on a free port of loopback until the test is over. */
export async function listening(t, server) {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  t.after(() => server.close());
  return `127.0.0.1:${server.address().port}`;
}

/** The single file at an origin of its own, as the hosted copy is, in a browser that trusts this relay. */
export async function hosted(t, name, screen, relay = RELAY, prepare) {
  const page = readFileSync(process.env.PAGE);
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(page));
  const visitor = await Visitor.arrive(t, name, screen, {
    address: `http://${await listening(t, server)}/`,
    prepare,
  });
  return trusting(visitor, relay);
}

/** Makes this the player's only relay, before anything could reach the built-in ones. */
export async function trusting(visitor, relay = RELAY) {
  await visitor.choose("Relays…");
  await visitor.page.getByLabel("Addresses").fill(relay);
  await inspect(visitor.page, "relay-settings");
  await visitor.choose(/^Save$/);
  await visitor.shows("#toast", "Saved");
  return visitor;
}

/** Sends the turn. The first time, that takes a backup. */
export async function send(player) {
  await player.press("#onward");
  await player.page.waitForFunction(
    () =>
      document.querySelector("dialog") ||
      !document.querySelector("#onward") ||
      document.querySelector("#onward").textContent.includes("Publish"),
  );
  if (await player.page.getByText("Save a backup first").count())
    await player.saving(() => player.choose(/^Save a backup$/));
}
