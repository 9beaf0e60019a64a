// How `fogpost board` hands its address to a browser.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { as, folder, launch } from "./harness.js";

const options = { skip: process.platform !== "linux", timeout: 120_000 };

test("the file that the browser is started on leads to the board, and is then gone", options, async (t) => {
  const script = '#!/bin/sh\nprintf %s "$1" > heard; /bin/mv heard given\n';
  writeFileSync(join(folder, "xdg-open"), script, { mode: 0o755 });
  const { cwd, env } = as("opener");
  const server = spawn(process.env.FOGPOST, ["board"], {
    cwd,
    env: { ...env, PATH: folder },
    stdio: "ignore",
  });
  t.after(() => server.kill());
  const browser = await launch();
  t.after(() => browser.close());
  while (!existsSync(join(folder, "given"))) await pause(20, null, { signal: t.signal });
  const [file, page] = [readFileSync(join(folder, "given"), "utf8"), await browser.newPage()];
  await page.goto(pathToFileURL(file).href, { waitUntil: "commit" });
  await page.waitForSelector("#front", { timeout: 0 });
  assert.ok(!existsSync(file));
});
