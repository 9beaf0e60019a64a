// Games that travel by a link, through the relay that `./run` starts: the single file, the board and the program.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer as createProxy } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { createServer as createSecureProxy } from "node:tls";
import { DESKTOP, PHONE, RELAY, as, fogpost, folder, inspect, launch, relaysOf } from "./harness.js";
import { hosted, listening, send, trusting } from "./linked.js";
import { Player } from "./player.js";
import { Visitor } from "./visitor.js";

/** A player of the program who has put a game on the relay. */
function hosting(name) {
  fogpost(name, "new", `${name}.yaml`, "--side", "soviet", "--scenario", "short", "--name", "Ermolov");
  const run = (...words) => fogpost(name, "-g", `${name}.yaml`, ...words);
  return { run, link: run("send", "--link").trim() };
}

/** Opens a link as a tap on it would: in a page that is loaded afresh. */
async function open(visitor, link) {
  await visitor.page.goto("about:blank");
  await visitor.page.goto(visitor.address + link.slice(link.indexOf("#")));
}

const toMove = (player) => player.page.locator("#whose", { hasText: "Your move" }).waitFor();

test("a phone takes a link, and plays the program to a clean audit with no file", async (t) => {
  const [visitor, { run, link }] = [await hosted(t, "linked", PHONE), hosting("linked-host")];
  // The host's program plays by itself, and publishes its key at the end.
  const script = `f() { "$FOGPOST" -g linked-host.yaml "$@"; }
    until f watch && f status --json | grep -q '"over": true'; do f auto; f sync; done; f sync; f reveal; f sync`;
  const host = spawn("sh", ["-c", script], { ...as("linked-host"), stdio: "ignore", detached: true });
  t.after(() => host.exitCode === null && process.kill(-host.pid));

  await open(visitor, link);
  await visitor.shows("dialog", "Ermolov");
  assert.equal(new URL(visitor.page.url()).hash, "");
  await inspect(visitor.page, "relay-join");
  visitor.presses = 0;
  await visitor.choose(/^Join$/);
  await toMove(visitor);
  assert.ok(visitor.presses <= 4);
  t.diagnostic(`taps from the link to the first decision: ${visitor.presses}`);
  assert.match(await visitor.page.title(), /Your move/);

  const { page } = visitor;
  for (;;) {
    await page.locator('#onward, .verdict, #whose:has-text("Your move"), #skip').first().waitFor();
    if ((await visitor.settle()) === "Your move") await visitor.decide();
    else if (await page.locator(".verdict").count()) break;
    else if (await page.locator("#onward").count())
      await page
        .locator("#onward")
        .dispatchEvent("click", {}, { timeout: 1000 })
        .catch(() => {});
    if (await page.getByText("Save a backup first").count())
      await visitor.saving(() => visitor.choose(/^Save a backup$/));
  }
  await visitor.shows(".verdict.clean", "Audit: clean.");
  await visitor.shows("#delivery", "on a relay");
  if (host.exitCode === null) await once(host, "exit");
  run("sync");
  assert.equal(JSON.parse(run("audit", "--json")).verdict, "clean");
});

test("the board and the single file play by a link, and a turn made offline leaves later", async (t) => {
  // The phone reaches the relay through this, which the test can cut.
  const [cables, network] = [new Set(), { isUp: true }];
  const proxy = createProxy((near) => {
    if (!network.isUp) return near.destroy();
    const far = connect(Number(new URL(RELAY).port), "127.0.0.1");
    for (const it of [near, far]) cables.add(it.on("error", () => {}).unref());
    near.pipe(far).pipe(near);
  });
  const cable = `ws://${await listening(t, proxy)}`;
  const phone = await hosted(t, "cabled", PHONE, cable, () => {
    window.notified = [];
    window.Notification = class {
      static permission = "granted";
      constructor(title) {
        window.notified.push(title);
      }
    };
    document.hasFocus = () => false;
  });
  await phone.start("Play a friend", "Short", "Soviets");
  await phone.press("#onward");
  await phone.saving(() => phone.choose(/^Save a backup$/));
  await phone.shows("dialog", "Send a link");
  await inspect(phone.page, "relay-ways");
  await phone.choose("Send a link");
  await phone.shows("dialog", "the link works");
  await inspect(phone.page, "relay-share");
  const link = await phone.page.getByLabel("The link", { exact: true }).inputValue();
  await phone.choose("×");
  await phone.shows("#delivery", "on a relay");
  await inspect(phone.page, "relay-invited");

  const browser = await launch();
  t.after(() => browser.close());
  const desk = await Player.at(browser, DESKTOP, "cabled-guest");
  t.after(() => desk.board.stop());
  const paste = async (text) => {
    await desk.page.keyboard.press("Escape");
    await desk.choose("Paste a link");
    await desk.page.getByLabel("Its text").fill(text);
    await desk.choose("Receive");
  };
  const refusal = (words) => desk.page.locator("dialog", { hasText: words }).waitFor();
  await paste(link.slice(0, 80));
  await refusal("cut short");
  await paste(link);
  await refusal("names no public relay");
  await inspect(desk.page, "relay-refused");
  desk.board.stop();
  await desk.page.close();

  relaysOf.set("cabled-guest", cable);
  const guest = await Player.at(browser, DESKTOP, "cabled-guest");
  t.after(() => guest.board.stop());
  await guest.page.goto(guest.board.address + link.slice(link.indexOf("#")));
  await guest.choose(/^Join$/);

  // Each plays as soon as the other's turn has come, until the phone has a whole turn to send.
  const hasWork = (player) => player.page.locator('#onward, #skip, #whose:has-text("Your move")').count();
  for (let isReady = false; !isReady; await phone.page.waitForTimeout(50)) {
    for (const player of [guest, phone]) {
      if (isReady || !(await hasWork(player))) continue;
      let turn = 0;
      await player.move((view) => (turn = view.turn));
      isReady = player === phone && turn > 0;
      if (!isReady && (await player.page.locator("#onward").count())) await send(player);
    }
  }
  assert.ok((await phone.page.evaluate(() => window.notified)).includes("Your move: Bear Trap"));

  network.isUp = false;
  cables.forEach((it) => it.destroy());
  await phone.page.locator("#talk").evaluate((it) => (it.value = "sent from a tunnel"));
  await send(phone);
  await phone.shows("#delivery", "waiting to leave");
  await phone.shows("#notices", "No relay has taken your turn");
  await inspect(phone.page, "relay-offline");
  await phone.page.reload();
  await phone.shows("#delivery", "waiting to leave");
  network.isUp = true;
  await phone.page.evaluate(() => dispatchEvent(new Event("online")));
  await guest.page.evaluate(() => dispatchEvent(new Event("online")));
  await guest.page.getByText("sent from a tunnel").first().waitFor({ state: "attached" });
  phone.faults.splice(0, Infinity, ...phone.faults.filter((it) => !it.startsWith("WebSocket connection to")));
});

test("a backup from before a game finds it in the single file on disk", async (t) => {
  fogpost("roaming", "fingerprint");
  const backup = fogpost("roaming", "backup").match(/\S+\.backup/)[0];
  const { run } = hosting("roaming");
  const visitor = await trusting(await Visitor.arrive(t, "roaming-laptop", PHONE));
  await visitor.context.setOffline(false);
  await visitor.give("Restore a backup", backup);
  await visitor.choose("Find my games");
  await visitor.shows("dialog", "Found 1 more game.");
  await visitor.choose(/^Close$/);
  await visitor.shows(".games", "turn on a relay");
  await inspect(visitor.page, "relay-list");
  await visitor.openGame();
  assert.equal(visitor.game, JSON.parse(run("status", "--json")).game);
});

test("the program speaks TLS, and only to a relay whose certificate it can check", async (t) => {
  const [key, certificate] = ["relay.key", "relay.pem"].map((name) => join(folder, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=relay";
  const extensions = "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
  const words = [...`${request} ${extensions}`.split(" "), "-keyout", key, "-out", certificate];
  execFileSync("openssl", words, { stdio: "ignore" });
  const proxy = createSecureProxy({ key: readFileSync(key), cert: readFileSync(certificate) }, (near) => {
    const far = connect(Number(new URL(RELAY).port), "127.0.0.1");
    for (const it of [near, far]) it.on("error", () => {}).unref();
    near.pipe(far).pipe(near);
  });
  relaysOf.set("secure", `wss://${await listening(t, proxy)}`);
  fogpost("secure", "new", "secure.yaml", "--side", "soviet");
  // The proxy runs in this process, which must not be held up.
  const sync = async (trust) => {
    const { cwd, env } = as("secure");
    const child = spawn(process.env.FOGPOST, ["-g", "secure.yaml", "sync", "--relay"], {
      cwd,
      env: { ...env, ...trust },
    });
    let said = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (said += text));
    await once(child, "close");
    return said;
  };
  assert.match(await sync({}), /no relay has taken your turn.*certificate/);
  assert.match(await sync({ SSL_CERT_FILE: certificate }), /Pushed/);
});
