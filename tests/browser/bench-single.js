// The single file's size and speed, beside the native program, on finished games of standard Bear Trap.
// `./run --bench-single` builds both and runs this. An argument gives the number of games.
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DESKTOP, fogpost, folder } from "./harness.js";
import { activate, rank, stopwatch as paintwatch } from "./painting.js";
import { Visitor } from "./visitor.js";

const GAMES = Number(process.argv[2] ?? 5);
const ROUNDS = 5;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Plays a bot game to its audit. It gives the log, a backup of one key with no game, and one made as the last turn began. */
function play(number) {
  const homes = ["soviet", "insurgent"].map((side) => `${side}-${number}`);
  const [log, backup, late] = ["yaml", "backup", "late.backup"].map((kind) =>
    join(folder, `${number}.${kind}`),
  );
  const on = (home, ...words) => fogpost(home, "-g", log, ...words);
  fogpost(homes[0], "fingerprint");
  fogpost(homes[0], "backup", backup);
  fogpost(homes[0], "new", log, "--side", "soviet", "--scenario", "standard");
  fogpost(homes[1], "join", log);
  for (let over = false; !over; homes.reverse()) {
    const status = JSON.parse(on(homes[0], "status", "--json"));
    if (status.question?.startsWith("It is your turn") && status.hand.length > 2) {
      rmSync(late, { force: true });
      fogpost(homes[0], "backup", late);
    }
    if (status.my_move) on(homes[0], "auto");
    on(homes[0], "send");
    over = status.over;
  }
  for (const home of homes) for (const command of ["send", "reveal"]) on(home, command);
  return { log, backup, late };
}

function native(...words) {
  const once = () => {
    const start = performance.now();
    fogpost("nobody", ...words);
    return performance.now() - start;
  };
  return median(Array.from({ length: 5 }, once));
}

/** In the page: when the front page is painted, and how long the worker takes over each kind of call. */
function stopwatch() {
  const frame = () => new Promise(requestAnimationFrame);
  window.opened = (async () => {
    do await frame();
    while (!document.querySelector("#front"));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  })();
  window.spent = {};
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (errand, ...more) {
    const [call, start] = [JSON.parse(errand.call ?? "{}"), performance.now()];
    const kind = call.do ?? call.call;
    const note = () => (window.spent[kind] = (window.spent[kind] ?? 0) + performance.now() - start);
    this.addEventListener("message", note, { once: true });
    postMessage.call(this, errand, ...more);
  };
}

/** The times of the picks and actions of a late turn. */
async function paint(number, backup) {
  const leavings = [];
  const visitor = await Visitor.arrive({ after: (it) => leavings.push(it) }, `paint-${number}`, DESKTOP, {
    prepare: paintwatch,
  });
  await visitor.give("Restore your backup", backup);
  await visitor.shows("dialog", "Restored");
  await visitor.page.keyboard.press("Escape");
  await visitor.openGame();
  // The first round also answers the question that a restored game asks, and is not counted.
  for (let round = 0; round <= ROUNDS; round++) {
    if (round === 1) await visitor.page.evaluate(() => Object.assign(window.times, { pick: [], action: [] }));
    await activate(visitor, round);
    for (const words of ["Menu", "Undo all that I can"]) await visitor.choose(words);
    await visitor.shows("#question", "It is your turn");
    await visitor.page.locator("dialog").waitFor({ state: "detached" });
  }
  const times = await visitor.page.evaluate(() => window.times);
  await leavings[0]();
  return times;
}

async function measure(number) {
  const { log, backup, late } = play(number);
  const leavings = [];
  const visitor = await Visitor.arrive({ after: (it) => leavings.push(it) }, `bench-${number}`, DESKTOP, {
    prepare: stopwatch,
  });
  const spent = () => visitor.page.evaluate(() => window.spent);
  const open = await visitor.page.evaluate(() => window.opened);
  await visitor.give("Check finished games", log);
  await visitor.shows("dialog td", "Clean");
  const { judge } = await spent();

  await visitor.restart();
  await visitor.give("Restore your backup", backup);
  await visitor.shows("dialog", "Restored");
  await visitor.page.keyboard.press("Escape");
  await visitor.give("Open a turn", log);
  await visitor.shows(".verdict.clean", "Audit");
  const { receive, look: shown, audit: audited } = await spent();

  await visitor.restart();
  await visitor.openGame();
  await visitor.shows(".verdict.clean", "Audit");
  const { look, audit = 0 } = await spent();
  await leavings[0]();
  const { entries } = JSON.parse(fogpost("nobody", "-g", log, "verify", "--json"));
  const [verify, nativeAudit] = ["verify", "audit"].map((command) => native("-g", log, command));
  return {
    ...(await paint(number, late)),
    entries,
    open,
    judge,
    receive,
    first: receive + shown + audited,
    reopen: look + audit,
    verify,
    nativeAudit,
  };
}

const runs = [];
for (let number = 0; number < GAMES; number++) runs.push(await measure(number));
const figure = (of, digits = 0) => {
  const values = runs.map(of);
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)];
  return `${middle.toFixed(digits)} (${least.toFixed(digits)} to ${most.toFixed(digits)})`;
};
const beside = (page, other, name) =>
  `${figure((it) => it[page])} ms: ${figure((it) => it[page] / it[other], 2)} times ${name}`;
const painted = (what) => {
  const times = runs.flatMap((it) => it[what]);
  return `${rank(times, 0.5).toFixed()} ms, and ${rank(times, 0.95).toFixed()} ms at the 95th percentile of ${times.length}`;
};
const rows = [
  ["The file", `${(statSync(process.env.PAGE).size / 1e6).toFixed(1)} MB`, "5 MB"],
  ["Opening it cold, until the front page is painted", `${figure((it) => it.open)} ms`, "1,500 ms"],
  ["A pick, until it is painted", painted("pick"), "100 ms"],
  ["An action, until it is painted", painted("action"), "250 ms"],
  [`Native \`verify\`, of ${figure((it) => it.entries)} entries`, `${figure((it) => it.verify)} ms`, ""],
  ["A first verify, as the player's own game", beside("receive", "verify", "native"), "6 times"],
  ["A first audit, with no key", beside("judge", "nativeAudit", "native `audit`"), ""],
  ["Reopening the stored game", beside("reopen", "first", "its first opening"), "No verifying"],
];
console.log("| What | Measured | Target |\n| --- | --- | --- |");
for (const row of rows) console.log(`| ${row.join(" | ")} |`);
