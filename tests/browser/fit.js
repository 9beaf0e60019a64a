// Whether a decision can be made on the screen as it is: with no scrolling, by a finger, and with names that can be read.
import assert from "node:assert/strict";

/** In the page: what is wrong with it. */
function faults() {
  const [LEAST_TARGET, LEAST_NAME, found] = [43.5, 11, []];
  for (const it of [document.documentElement, document.getElementById("dock")])
    if (it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
      found.push(`${it.id || "the page"} scrolls: ${it.scrollWidth} by ${it.scrollHeight}`);
  // A piece on the map is picked by way of its area, and an underlined term is also explained by the question mark.
  const areas = [...document.querySelectorAll(".outlines :is(.lit, .dear, .source)")];
  const buttons = document.querySelectorAll(":is(.bar, #goals, #dock, #map, #tabs) :is(button, a, summary)");
  for (const it of [...areas, ...buttons].filter((it) => it.checkVisibility())) {
    const { width, height } = it.getBoundingClientRect();
    if (Math.min(width, height) < LEAST_TARGET)
      found.push(`${it.dataset.area ?? it.textContent} is ${width} by ${height}`);
  }
  for (const { dataset } of areas) {
    const name = document.querySelector(`.places [data-area="${dataset.area}"] .name text`);
    const pixels = name.getAttribute("font-size") * name.getScreenCTM().d;
    if (pixels < LEAST_NAME) found.push(`the name of ${dataset.area} is ${pixels} px`);
  }
  if (document.getElementById("map").clientHeight < 180) found.push("the map is too low");
  return found;
}

export async function assertFits(page, what) {
  // The camera follows a change in the size of the map a frame later.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const found = await page.evaluate(faults);
  if (found.length > 0 && process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/unfit.png` });
  assert.deepEqual(found, [], `${what}, at ${page.viewportSize().width}: ${found.join("; ")}`);
}
