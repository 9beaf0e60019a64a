// A player in WebKitGTK, who presses as the other browser tests do.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { folder } from "../browser/harness.js";
import { Player } from "../browser/player.js";
import { PASSPHRASE } from "../browser/visitor.js";
import { until } from "./rivals.js";
import { Page } from "./webdriver.js";

const PRESSABLE =
  "dialog[open] :is(button, a, label, summary), body:not(:has(dialog[open])) :is(button, a, summary)";
let downloads = 0;

/** In the page: gives the first element that shows and has these words the attribute `data-found`. */
function find(selector, words) {
  document.querySelector("[data-found]")?.removeAttribute("data-found");
  const fits = (it) => it.checkVisibility() && new RegExp(words).test(it.textContent.trim());
  return [...document.querySelectorAll(selector)].find(fits)?.toggleAttribute("data-found") ?? false;
}

/** In the page: notes its faults, actions and downloads, and lets a test ask the program too. */
function overhear() {
  Object.assign(window, { faults: [], actions: [] });
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  const note = (call) => call?.includes('"do":"act"') && window.actions.push(JSON.parse(call).action);

  // This browser asks where to put a download in a window that WebDriver cannot reach.
  const [blobs, { createObjectURL }] = [new Map(), URL];
  URL.createObjectURL = (blob) => [...blobs.set(createObjectURL(blob), blob).keys()].at(-1);
  HTMLAnchorElement.prototype.click = async function () {
    window.saved = [this.download, await blobs.get(this.href).text()];
  };

  const [{ fetch }, { postMessage }] = [window, Worker.prototype];
  window.fetch = (address, options) => (note(options.body), fetch(address, options));
  if (!document.getElementById("worker"))
    window.ask = async (body) => (await fetch("call", { method: "POST", body })).json();
  // The worker answers in the order in which it is asked.
  let askers;
  Worker.prototype.postMessage = function (errand, asker) {
    if (!askers) {
      askers = [];
      const hear = (event) => {
        const asker = askers.shift();
        if (asker) event.stopImmediatePropagation();
        asker?.(JSON.parse(event.data.done).reply);
      };
      const { get, set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
      const own = get.call(this);
      set.call(this, null);
      this.addEventListener("message", hear);
      set.call(this, own);
      window.ask = (call) => new Promise((asker) => this.postMessage({ call }, asker));
    }
    note(errand.call);
    askers.push(asker);
    postMessage.call(this, errand);
  };
}

export class WebKitPlayer extends Player {
  #game = "";

  board = {
    call: async (call, fields) => {
      await this.page.waitForFunction(() => Boolean(window.ask));
      const { ok, error } = await this.page.evaluate(
        (it) => window.ask(it),
        JSON.stringify({ call, ...fields }),
      );
      assert.equal(error, undefined);
      return ok;
    },
  };

  static async at(t, name, address) {
    const player = Object.assign(new WebKitPlayer(), { name, page: await Page.open(t, name) });
    await player.page.goto(address);
    await player.shows("#front h1");
    await player.page.evaluate(overhear);
    return player;
  }

  get game() {
    return this.#game;
  }

  has = (selector, words = "") => this.page.evaluate(find, selector, words.source ?? words);
  look = () => this.board.call("game", { game: this.game, do: "look" });
  screenshot = (what) => this.page.screenshot(`${this.name}-${what}`);

  /** Meanwhile it gives the passphrase, if a page on disk asks for that. */
  shows(selector, words) {
    const look = async () => (await this.#unlock()) ?? this.has(selector, words);
    return until(look, `${selector} with ${words}`);
  }

  async reload() {
    await this.page.reload();
    await this.page.evaluate(overhear);
  }

  async choose(words) {
    await this.shows(PRESSABLE, words);
    await this.press("[data-found]");
  }

  /** It also requires that no script has failed. */
  async settle() {
    await this.shows("#whose bdi");
    const state = await super.settle();
    const [address, faults] = await this.page.evaluate(() => [location.hash, window.faults]);
    assert.deepEqual(faults, []);
    this.#game = address.replace("#game=", "");
    return state;
  }

  async #unlock() {
    const boxes = await this.page.evaluate(() =>
      [...document.querySelectorAll(".passphrase")].map((it) => it.name),
    );
    for (const name of boxes) await this.page.type(`[name=${name}]`, PASSPHRASE);
    if (boxes.length === 0) return;
    await this.press("dialog.lock .primary");
    await this.page.waitForFunction(() => !document.querySelector("dialog.lock"));
  }

  async listen() {
    await this.page.evaluate(() => void (window.actions = []));
    return async () => (await this.page.waitForFunction(() => window.actions[0])).jsonValue();
  }

  async saving(action) {
    await this.page.evaluate(() => void (window.saved = null));
    await action();
    const [name, text] = (await this.page.waitForFunction(() => window.saved)).jsonValue();
    const path = join(folder, `${downloads++}-${name}`);
    writeFileSync(path, text);
    await this.choose("Yes, I have it");
    await this.page.waitForFunction(() => !document.querySelector("body.busy"));
    return path;
  }

  /** Presses the button that sends. The first time, that takes a backup. */
  async send() {
    await this.press("#onward");
    this.backup ??= await this.saving(() => this.choose(/^Save a backup$/));
  }

  async sendFile() {
    const isUsual = await this.has("#onward", /Save a file/);
    if (!isUsual) await this.send();
    const path = await this.saving(() => (isUsual ? this.send() : this.choose(/^Save a file/)));
    await until(async () => !(await this.has("#onward", /[Ss]end/)));
    return path;
  }

  /** Takes a turn that the game's screen is waiting for. */
  async receive(file) {
    await this.choose("Open its file");
    await this.page.type("#chooser", file);
    await this.page.waitForFunction(() => !document.querySelector("[data-found]"));
  }
}
