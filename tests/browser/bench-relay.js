// How long a hand-off takes by a relay on loopback, from the press that sends it to the other player's screen.
// `./run --bench-relay` builds what it needs and runs this. An argument gives the number of hand-offs each way.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { loadavg } from "node:os";
import { DESKTOP, PHONE, launch } from "./harness.js";
import { hosted, send } from "./linked.js";
import { Player } from "./player.js";

const COUNT = Number(process.argv[2] ?? 15);
const cleanUps = [];
const browser = await launch();
const desk = await Player.at(browser, DESKTOP, "desk");
const phone = await hosted({ after: (it) => cleanUps.push(it) }, "phone", PHONE);

await desk.start("Play a friend", "Standard", "Soviets");
await desk.press("#onward");
await desk.saving(() => desk.choose(/^Save a backup$/));
await desk.choose("Send a link");
await desk.page.getByText("the link works").waitFor();
const link = await desk.page.getByLabel("The link", { exact: true }).inputValue();
await desk.choose("×");
await phone.page.goto(phone.address + link.slice(link.indexOf("#")));
await phone.choose(/^Join$/);
await phone.settle();

/** In the page: notes when a turn is sent, and when the screen is next drawn with something to watch or do. */
function stopwatch() {
  addEventListener("click", ({ target }) => target.closest("#onward") && (window.sent = Date.now()), true);
  const hasNews = () =>
    document.querySelector("#onward, #skip") ||
    /Your move/.test(document.querySelector("#whose").textContent);
  window.arrival = () =>
    new Promise((resolve) => {
      const look = () => (hasNews() ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look));
      look();
    });
}
for (const { page } of [desk, phone]) await page.evaluate(stopwatch);

/** The CPU time so far of the relay, the board, both browsers and this script, in milliseconds. */
function cpuTime() {
  const read = (id) => {
    try {
      const fields = readFileSync(`/proc/${id}/stat`, "utf8").split(") ").at(-1).split(" ").map(Number);
      return [{ id: Number(id), parent: fields[1], time: 10 * (fields[11] + fields[12]) }];
    } catch {
      return [];
    }
  };
  const all = readdirSync("/proc").filter(Number).flatMap(read);
  const below = (id) =>
    all.filter((it) => it.parent === id).reduce((sum, it) => sum + it.time + below(it.id), 0);
  return below(process.ppid);
}

const times = new Map([desk, phone].map((it) => [it, []]));
const arrival = (player) => player.page.evaluate(() => window.arrival());
for (let round = 0; [...times.values()].some((it) => it.length < COUNT); round++) {
  const mover = await Promise.race([desk, phone].map((it) => arrival(it).then(() => it)));
  const other = mover === desk ? phone : desk;
  let turn = 0;
  await mover.move((view) => (turn = view.turn));
  if (await mover.page.getByText("Publish my key").count()) break;
  if (!(await mover.page.locator("#onward").count())) continue;
  const [before, arrived] = [cpuTime(), arrival(other)];
  await send(mover);
  // A step that needs no decision is answered unseen, and the move comes straight back.
  const shown = await Promise.race([arrived, arrival(mover).then(() => null)]);
  const cpu = cpuTime() - before;
  if (shown && turn > 1)
    times.get(mover).push({ cpu, wall: shown - (await mover.page.evaluate(() => window.sent)) });
}

const row = (what, samples) => {
  const figure = (name) => {
    const sorted = samples.map((it) => it[name]).sort((a, b) => a - b);
    return `${sorted[sorted.length >> 1]} ms (${sorted[0]} to ${sorted.at(-1)})`;
  };
  console.log(`| ${what}, of ${samples.length} | ${figure("wall")}; CPU time ${figure("cpu")} | 1,000 ms |`);
};
console.log("| What | Measured | Target |\n| --- | --- | --- |");
row("A hand-off from the served board to the single file", times.get(desk));
row("A hand-off from the single file to the served board", times.get(phone));
console.log(`| The single file | ${(statSync(process.env.PAGE).size / 1e6).toFixed(2)} MB | 5 MB |`);
console.log(`The load average was ${loadavg()[0].toFixed(1)}.`);
desk.board.stop();
for (const cleanUp of [...cleanUps, () => browser.close()]) await cleanUp();
