// The real program and a real browser, in a folder of their own. `./run` sets FOGPOST and CHROMIUM.
// With SCREENSHOTS naming a folder, the tests also leave pictures of what they saw.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const LAPTOP = { viewport: { width: 1366, height: 650 } };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
/** The options of a test that `./run --quick` leaves out. */
export const LONG = { skip: Boolean(process.env.QUICK) && "not in a quick run" };
/** The relay that `./run` starts. No test uses any other. */
export const RELAY = process.env.RELAY_URL ?? "";
/** By home, another way to that relay. */
export const relaysOf = new Map();
const QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"].map(
  (it) => `--disable-${it}`,
);

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "fogpost-browser-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** How to run the program as the player with this home. */
export const as = (home) => ({
  cwd: folder,
  env: {
    ...process.env,
    HOME: folder,
    FOGPOST_HOME: join(folder, home),
    FOGPOST_RELAYS: relaysOf.get(home) ?? RELAY,
  },
});

export const fogpost = (home, ...words) =>
  execFileSync(process.env.FOGPOST, words, {
    ...as(home),
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 26,
  });

/** Starts a player's board. `call` asks it what its page would, for what a test needs to know. */
export async function serve(home, ...words) {
  const stdio = ["ignore", "pipe", "ignore"];
  const server = spawn(process.env.FOGPOST, ["board", "--no-open", ...words], { ...as(home), stdio });
  process.on("exit", () => server.kill());
  const [address] = await once(createInterface(server.stdout), "line");
  const call = async (call, fields) => {
    const [headers, body] = [{ Origin: new URL(address).origin }, JSON.stringify({ call, ...fields })];
    const { ok, error } = await (await fetch(`${address}call`, { method: "POST", headers, body })).json();
    assert.equal(error, undefined);
    return ok;
  };
  return { address, call, pid: server.pid, stop: () => server.kill("SIGKILL") };
}

export const CHROMIUM = { executablePath: process.env.CHROMIUM, args: [...QUIET, "--no-first-run"] };
export const launch = () => chromium.launch(CHROMIUM);

/** A new page, and a check that it complained of nothing and asked for nothing outside `home`. */
export async function watched(browser, screen, home) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...screen });
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on("console", (message) => /ERR_CONNECTION/.test(message.text()) || faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith(home) || faults.push(request.url()),
  );
  return [page, () => assert.deepEqual(faults, [])];
}

/** Requires that the page fits its screen and that axe finds nothing serious in it. */
export async function inspect(page, name) {
  if (process.env.SCREENSHOTS) {
    await page.screenshot({
      path: join(process.env.SCREENSHOTS, `${name}-${page.viewportSize().width}.png`),
    });
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${name} is too wide`);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}

/** Whether all of an element shows within another. */
export async function showsIn(inner, outer) {
  const [a, b] = [await inner.boundingBox(), await outer.boundingBox()];
  return (
    a.x >= b.x - 1 &&
    a.y >= b.y - 1 &&
    a.x + a.width <= b.x + b.width + 1 &&
    a.y + a.height <= b.y + b.height + 1
  );
}

/** The views that a saved replay holds. */
export const viewsIn = (file) =>
  JSON.parse(readFileSync(file, "utf8").match(/<script id="data"[^>]*>(.*?)<\/script>/s)[1]).reel.views;

/** Requires that the links of a finished Bear Trap's replay lead to their moments, in the view that was chosen. */
export async function followLinks(replay) {
  await replay.locator("#place", { hasText: "Set-up" }).waitFor();
  await replay.locator("#view").selectOption("Soviets");
  for (const list of ["#battles", "#turning"]) {
    const link = replay.locator(`${list} a`).last();
    const [, entry] = (await link.getAttribute("href")).match(/entry=(\d+)/);
    await link.click();
    await replay.locator("#place", { hasText: new RegExp(`entry ${entry}$`) }).waitFor();
    assert.equal(await replay.locator("#view").inputValue(), "Soviets");
  }
}
