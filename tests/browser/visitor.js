// A player with the single file, which `./run` names in PAGE, in a browser of their own that has no network.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";
import { CHROMIUM, fogpost, folder } from "./harness.js";
import { Player } from "./player.js";

export const ON_DISK = pathToFileURL(process.env.PAGE ?? "").href;
export const PASSPHRASE = "salang tunnel winter convoy";

const PATIENCE_MS = 60_000;
let downloads = 0;

const BROWSERS = {
  chromium: (profile, options) => chromium.launchPersistentContext(profile, { ...CHROMIUM, ...options }),
  firefox: (profile, options) =>
    firefox.launchPersistentContext(profile, {
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX,
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
      ...options,
    }),
};

/** In the page: notes the actions that it asks of its worker, and lets a test ask the worker too. */
function overhear() {
  window.actions = [];
  window.Worker = class extends Worker {
    #askers = [];

    constructor(...given) {
      super(...given);
      this.addEventListener("message", (event) => {
        const asker = this.#askers.shift();
        if (asker) event.stopImmediatePropagation();
        asker?.(JSON.parse(event.data.done).reply);
      });
      window.ask = (call) => new Promise((asker) => this.postMessage({ call: JSON.stringify(call) }, asker));
    }

    postMessage(errand, asker) {
      if (errand.call?.includes('"do":"act"')) window.actions.push(JSON.parse(errand.call).action);
      this.#askers.push(asker);
      super.postMessage(errand);
    }
  };
}

/** In the page: gives the passphrase whenever it is asked for, for the tests that are about something else. */
function typist(passphrase) {
  new MutationObserver(() => {
    const form = document.querySelector("dialog.lock form");
    if (!form || form.passphrase.value) return;
    for (const box of form.querySelectorAll(".passphrase")) box.value = passphrase;
    form.requestSubmit();
  }).observe(document, { childList: true, subtree: true });
}

export class Visitor extends Player {
  faults = [];

  /** It may only be asked what changes nothing. */
  board = {
    call: async (call, fields) => {
      const { ok, error } = await this.page.evaluate((it) => window.ask(it), { call, ...fields });
      assert.equal(error, undefined);
      return ok;
    },
  };

  /** `prepare` is a script that runs in each page before its own. With `byHand`, the test types the passphrase. */
  static async arrive(t, name, screen, { browser = "chromium", address = ON_DISK, prepare, byHand } = {}) {
    const visitor = Object.assign(new Visitor(), { address, byHand, touch: screen.hasTouch });
    if (browser === "firefox") mkdirSync((visitor.downloadsPath = join(folder, `${name}-downloads`)));
    visitor.launch = async (offline = address === ON_DISK) => {
      const options = { reducedMotion: "reduce", ...screen, offline, downloadsPath: visitor.downloadsPath };
      visitor.context = await BROWSERS[browser](join(folder, `${name}-profile`), options);
      for (const script of [overhear, prepare].filter(Boolean)) await visitor.context.addInitScript(script);
      if (!byHand) await visitor.context.addInitScript(typist, PASSPHRASE);
      await visitor.#open();
    };
    t.after(() => visitor.leave());
    await visitor.launch();
    return visitor;
  }

  async #open() {
    const [page, own] = [await this.context.newPage(), new URL(".", this.address).href];
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("request", (request) => {
      const [url] = request.url().split("#");
      const fits = this.address === ON_DISK ? url === ON_DISK : url.startsWith(own);
      if (!fits && !/^(blob|data):/.test(url)) this.faults.push(url);
    });
    await page.goto(this.address);
    await page.waitForSelector(this.byHand ? "#front, dialog.lock" : "#front");
  }

  /** The same player, in another tab. */
  async tab() {
    const { context, address, byHand, touch, faults } = this;
    const other = Object.assign(new Visitor(), { context, address, byHand, touch, faults });
    await other.#open();
    return other;
  }

  /** Quits the browser, and starts it again with no network. */
  async restart() {
    await this.context.close();
    await this.launch(true);
  }

  async leave() {
    await this.context?.close();
    assert.deepEqual(this.faults, []);
  }

  async listen() {
    await this.page.evaluate(() => (window.actions = []));
    return async () => (await this.page.waitForFunction(() => window.actions[0])).jsonValue();
  }

  /** Playwright hears of no download that a page makes in Firefox, so there its folder is watched. */
  async saving(action) {
    if (!this.downloadsPath) return super.saving(action);
    await action();
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(20)) {
      const [name, ...others] = readdirSync(this.downloadsPath);
      if (!name || others.length > 0 || name.endsWith(".part")) continue;
      const [saved, path] = [join(this.downloadsPath, name), join(folder, `saved-${downloads++}-${name}`)];
      if (!statSync(saved, { throwIfNoEntry: false })?.size) continue;
      renameSync(saved, path);
      await this.confirmSaved();
      return path;
    }
    assert.fail("nothing was saved");
  }

  shows(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  async openGame() {
    await this.press(".games a");
    return this.settle();
  }

  /** Sends the turn as a file. The first time, that takes a backup and a choice of way. */
  async send() {
    if (await this.page.locator("#onward", { hasText: "Save a file" }).count())
      return this.saving(() => this.press("#onward"));
    await this.press("#onward");
    await this.shows("dialog h2", /Save a backup first|Send/);
    if (await this.page.getByText("Save a backup first").count())
      this.backup = await this.saving(() => this.choose(/^Save a backup$/));
    return this.saving(() => this.choose(/^Save a file/));
  }

  /** Takes a turn that the game's screen is waiting for. */
  async receive(file) {
    const waiting = await this.page.locator("#step button", { hasText: "Open its file" }).elementHandle();
    await this.give("Open its file", file);
    await this.page.waitForFunction((it) => !it.isConnected, waiting);
    return this.settle();
  }
}

export const look = (visitor) => visitor.board.call("game", { game: visitor.game, do: "look" });

/** A visitor who has joined a short Bear Trap, at their first decision, and how to run their rival's commands. */
export async function joined(t, name, screen, options) {
  const visitor = await Visitor.arrive(t, name, screen, options);
  fogpost(`${name}-rival`, "new", `${name}.yaml`, "--side", "soviet", "--scenario", "short");
  const [file, rival] = [
    join(folder, `${name}.yaml`),
    (...words) => fogpost(`${name}-rival`, "-g", `${name}.yaml`, ...words),
  ];
  await visitor.give("Open a turn or invitation", file);
  await visitor.choose(/^Join$/);
  while ((await visitor.settle()) !== "Your move") {
    rival("receive", await visitor.send());
    if (JSON.parse(rival("status", "--json")).my_move) rival("auto");
    rival("send");
    await visitor.receive(file);
  }
  return { visitor, rival, file };
}
