// Timing how soon a pick or an action is painted. The benchmarks of the live page and the single file share it.

export const rank = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** In the page: times its opening, and each click until what comes of it is painted. */
export function stopwatch() {
  const times = (window.times = { open: [], pick: [], action: [] });
  const frame = () => new Promise(requestAnimationFrame);
  const painted = async (ready) => {
    do await frame();
    while (!ready());
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
  const busy = () => document.querySelector("#game[aria-busy]");
  painted(() => document.querySelector("#whose b")).then((now) => times.open.push(now));
  addEventListener("click", async ({ timeStamp, target }) => {
    if (target.closest("dialog, .bar")) return;
    const list = busy() ? times.action : times.pick;
    list.push((await painted(() => !busy())) - timeStamp);
  });
}

/** Begins a turn by picks, and makes up to three moves. Each round makes others. */
export async function activate(player, round) {
  const { page, board } = player;
  // An activation has the longest lists of choices.
  const { choices } = await board.call("game", { game: player.game, do: "look" });
  await player.decide(
    (choices.find((it) => it.do.startsWith("major")) ?? choices.find((it) => it.do.startsWith("essential")))
      .do,
  );
  await page.locator('[data-key="verb:end"]').waitFor();
  for (let orders = 0; orders < 3 && (await page.locator('[data-key="verb:end"]').count()); orders++) {
    const moves = (await board.call("game", { game: player.game, do: "look" })).choices.filter((it) =>
      it.do.startsWith("move"),
    );
    if (moves.length > 0) await player.decide(moves[(round * 37 + orders * 101) % moves.length].do);
  }
  await page.waitForTimeout(200);
}
