// The page's speed on the last turn of a standard Bear Trap, and the clicks that bot games would take.
// `./run --bench` builds the release program and runs this. An argument gives the number of games.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Film } from "../../src/render/page/film.js";
import { Picks } from "../../src/web/page/picks.js";
import { clicksFor } from "./clicks.js";
import { DESKTOP, folder, launch, serve } from "./harness.js";
import { activate, rank, stopwatch } from "./painting.js";
import { Player } from "./player.js";

const GAMES = Number(process.argv[2] ?? 3);
const ROUNDS = 5;
const [IDLE_GAMES, IDLE_SECONDS] = [200, 60];

const tally = (counts, key, more) => counts.set(key, (counts.get(key) ?? 0) + more);
const isTurn = (view) => view.choices.some((it) => it.do.startsWith("essential"));

/** Plays a bot game between two homes, and leaves a copy of the mover's as its last turn began. */
async function play(number, turns, battles) {
  const homes = ["soviet", "insurgent"].map((side) => `${side}-${number}`);
  const boards = await Promise.all(homes.map((home) => serve(home)));
  let view = await boards[0].call("start", { title: "bear-trap", scenario: "standard", side: "soviet" });
  const { game } = view;
  const { stage } = (await boards[0].call("game", { game, do: "look", steps: true })).constants;
  let [seat, last, counted, ended] = [0, "", [new Map(), ""], false];
  const ask = (fields) => boards[seat].call("game", { game, position: view.position, ...fields });
  while (!view.over) {
    if (view.next.step === "decide") {
      const { action } = (await ask({ do: "advise" })).did;
      const picks = Picks.of(view.choices);
      const { way } = picks.leads.find(({ way }) => way.action === action);
      const folded = view.captions.some(({ verb, role }) => role === "minor" && way.verb === `verb:${verb}`);
      const { battle } = new Film(stage, view.now).position(0);
      counted = battle
        ? [battles, `${number} ${view.turn} ${battle.area} ${seat}`]
        : [turns, `${number} ${view.turn}`];
      const own = battle || isTurn(view) || (turns.has(counted[1]) && last === homes[seat]);
      ended = action === "end";
      if (own) tally(...counted, clicksFor(picks, way).length + Number(folded));
      else counted = [new Map(), ""];
      if (isTurn(view)) {
        rmSync(join(folder, "last"), { recursive: true, force: true });
        cpSync(join(folder, (last = homes[seat])), join(folder, "last"), { recursive: true });
      }
      view = await ask({ do: "act", action, confirmed: true });
    } else {
      const { name, text } = (await ask({ do: "send", form: "log" })).did.turn;
      const file = { name, bytes: Buffer.from(text).toString("base64") };
      // The button that ends a turn has already sent it.
      tally(...counted, Number(!ended));
      [seat, counted, ended] = [1 - seat, [new Map(), ""], false];
      await (view.entries === 1
        ? boards[seat].call("join", { game, file })
        : boards[seat].call("receive", { files: [file] }));
      view = await boards[seat].call("game", { game, do: "look" });
    }
  }
  boards.forEach((board) => board.stop());
  rmSync(join(folder, last), { recursive: true });
  cpSync(join(folder, "last"), join(folder, last), { recursive: true });
  return last;
}

async function time(browser, home, times) {
  const player = await Player.at(browser, DESKTOP, home);
  const { page, board } = player;
  const [{ game }] = (await board.call("games")).games;
  await page.addInitScript(stopwatch);
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto("about:blank");
    await page.goto(`${board.address}#game=${game}`);
    await player.settle();
    await activate(player, round);
    for (const [what, some] of Object.entries(await page.evaluate(() => window.times)))
      times[what].push(...some);
    const { position } = await board.call("game", { game, do: "look" });
    let view = await board.call("game", { game, position, do: "undo", all: true });
    // The same file may have begun with an answer to the other side's turn.
    while (!isTurn(view)) {
      const { action } = (await board.call("game", { game, do: "advise" })).did;
      view = await board.call("game", { game, position: view.position, do: "act", action, confirmed: true });
    }
  }
  await page.close();
  board.stop();
}

/** The shares of a core, in per cent, that the browser and the program use while nobody plays. Linux only. */
async function rest(browser) {
  const player = await Player.at(browser, DESKTOP, "idle");
  const { page, board } = player;
  for (let game = 0; game < IDLE_GAMES; game++)
    await board.call("start", { title: "bear-trap", side: "soviet" });
  await page
    .locator(".games li")
    .nth(IDLE_GAMES - 1)
    .waitFor();
  await page.waitForTimeout(10_000);
  const tools = await browser.newBrowserCDPSession();
  const seconds = async () => {
    const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
    const [user, system] = readFileSync(`/proc/${board.pid}/stat`, "utf8")
      .split(") ")[1]
      .split(" ")
      .slice(11);
    return [processInfo.reduce((sum, it) => sum + it.cpuTime, 0), (Number(user) + Number(system)) / 100];
  };
  const before = await seconds();
  await new Promise((resolve) => setTimeout(resolve, IDLE_SECONDS * 1000));
  const shares = (await seconds()).map((it, at) => ((it - before[at]) * 100) / IDLE_SECONDS);
  await player.leave();
  return shares.map((it) => `${it.toFixed(1)}%`);
}

const [turns, battles, times] = [new Map(), new Map(), { open: [], pick: [], action: [] }];
const browser = await launch();
for (let number = 0; number < GAMES; number++) await time(browser, await play(number, turns, battles), times);
const [pageShare, programShare] = await rest(browser);
await browser.close();
const rows = [
  ["Opening a game's page", times.open, " ms", "1,000 ms"],
  ["A pick, until it is painted", times.pick, " ms", "100 ms"],
  ["An action, until it is painted", times.action, " ms", "250 ms"],
  ["Clicks for a turn", [...turns.values()], "", ""],
  ["Clicks by one side for a battle", [...battles.values()], "", ""],
];
console.log("| What | Median | 95th percentile | Samples | Target |\n| --- | --- | --- | --- | --- |");
for (const [what, values, unit, target] of rows) {
  const [median, high] = [0.5, 0.95].map((share) => `${Math.round(rank(values, share))}${unit}`);
  console.log(`| ${what} | ${median} | ${high} | ${values.length} | ${target} |`);
}
console.log(
  `\nIdle with ${IDLE_GAMES} games: the browser uses ${pageShare} of a core, and the program ${programShare}.`,
);
