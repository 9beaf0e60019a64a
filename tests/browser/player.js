// A player at the board, who does everything by mouse, by touch or by keyboard. The bot only says what to do.
import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Picks, areaOf, nameOf, sortOf } from "../../src/web/page/picks.js";
import { clicksFor } from "./clicks.js";
import { folder, serve, watched } from "./harness.js";

const MOST_TABS = 150;
/** The browser takes two taps that are nearer than this for a double tap, which acts once. */
const [DOUBLE_TAP_PIXELS, DOUBLE_TAP_MS] = [30, 450];
let downloads = 0;

/** In the page: a point of the screen at which a press lands on the first element that `selector` finds. */
function pointOn(selector) {
  const element = document.querySelector(selector);
  if (!element) throw new Error(`there is no ${selector}`);
  if (!element.closest("#map")) element.scrollIntoView({ block: "center", inline: "nearest" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const lands = (found) =>
    element.dataset.area
      ? found?.closest("[data-area]")?.dataset.area === element.dataset.area && !found.closest("[data-piece]")
      : element.contains(found);
  const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
  // A finger is drawn to whatever can be pressed close by, so it needs some room.
  const room = element.dataset.area ? [0, -4, 4] : [0];
  return shares
    .flatMap((down) => shares.map((across) => [left + width * across, top + height * down]))
    .find(([x, y]) => room.every((by) => lands(document.elementFromPoint(x + by, y + by))));
}

export class Player {
  /** How many presses it has made. */
  presses = 0;
  keyboard = false;
  #lastTap = { point: [0, 0], time: -Infinity };

  /** Opens the board of a home, with the rest as further arguments of `fogpost board`. */
  static async at(browser, screen, home, ...words) {
    const board = await serve(home, ...words);
    const [page, assertQuiet] = await watched(browser, screen, new URL(board.address).origin);
    await page.goto(board.address);
    await page.waitForSelector("#front");
    return Object.assign(new Player(), { page, board, assertQuiet, touch: screen.hasTouch });
  }

  async leave() {
    await this.page.close();
    this.board.stop();
    this.assertQuiet();
  }

  get game() {
    return new URL(this.page.url()).hash.replace("#game=", "");
  }

  async press(selector) {
    this.presses++;
    if (this.keyboard) return this.#tabTo(this.page.locator(selector).first());
    let point = await this.page.evaluate(pointOn, selector);
    if (!point) {
      // It may be out of sight, or the page may be taking in what a route has just brought.
      await this.press('[aria-label="Show the whole board"]');
      await this.page.waitForFunction(() => !document.querySelector("#game[aria-busy]"));
      point = await this.page.evaluate(pointOn, selector);
    }
    assert.ok(point, `${selector} cannot be pressed`);
    await (this.touch
      ? this.#tap(point, () => this.page.touchscreen.tap(...point))
      : this.page.mouse.click(...point));
  }

  async #tap([x, y], tap) {
    const { point, time } = this.#lastTap;
    const left = time + DOUBLE_TAP_MS - performance.now();
    if (left > 0 && Math.hypot(x - point[0], y - point[1]) < DOUBLE_TAP_PIXELS) await pause(left);
    await tap();
    this.#lastTap = { point: [x, y], time: performance.now() };
  }

  async #tabTo(locator) {
    const target = await locator.elementHandle();
    for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
      assert.ok(tabs < MOST_TABS, `Tab never comes to ${locator}`);
      await this.page.keyboard.press("Tab");
    }
    await this.page.keyboard.press("Enter");
  }

  /** Presses the button, link or label with these words, in the dialog if one is open. */
  async choose(words) {
    const open =
      "dialog[open] :is(button, a, label, summary), body:not(:has(dialog[open])) :is(button, a, summary)";
    const target = this.page.locator(open).filter({ hasText: words, visible: true }).first();
    this.presses++;
    if (!this.touch) return this.keyboard ? this.#tabTo(target) : target.click();
    const middle = await target.evaluate((it) => {
      it.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = it.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
    await this.#tap(middle, () => target.tap());
  }

  /** Does something that saves a file, and gives its path. */
  async saving(action) {
    // No test can answer the browser's own "Save as", so the page gets what Firefox and Safari give it.
    await this.page.evaluate(() => (window.showSaveFilePicker = undefined));
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const path = join(folder, "Downloads", `${downloads++}-${download.suggestedFilename()}`);
    await download.saveAs(path);
    await this.confirmSaved();
    return path;
  }

  /** Answers the question that follows the download of a turn or a backup, and waits for what comes of that. */
  async confirmSaved() {
    if (!(await this.page.getByText("Was the file saved?").count())) return;
    await this.choose("Yes, I have it");
    await this.page.locator("body.busy").waitFor({ state: "detached" });
  }

  /** Presses a button that asks for files, and gives it these. */
  async give(words, ...files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose(words)]);
    await chooser.setFiles(files);
  }

  async start(opening, ...choices) {
    for (const words of [opening, ...choices]) await this.choose(words);
    await this.choose(/^Start$/);
    await this.settle();
  }

  /** Waits for the page to be idle, skips whatever it plays out, and gives the words above the question. */
  async settle() {
    const idle = () => {
      const done = !document.querySelector("#game[aria-busy], body.busy");
      return done && document.querySelector("#whose bdi")?.textContent;
    };
    const state = await (await this.page.waitForFunction(idle)).jsonValue();
    if (state !== "What happened") return state;
    await this.page.keyboard.press("Escape");
    return this.settle();
  }

  /** Takes an action by picks: the one given, or else the bot's. It gives the view that it was taken in. */
  async decide(action) {
    const view = await this.board.call("game", { game: this.game, do: action ? "look" : "advise" });
    const picks = Picks.of(view.choices);
    const lead = picks.leads.find(({ way }) => way.action === (action ?? view.did.action));
    assert.ok(lead, `${action ?? view.did.action} is not offered`);
    const asked = await this.listen();
    // The button that ends a turn also sends it. Tests send by themselves, so they end such a turn by typing.
    const { role } = view.captions.find(({ verb }) => lead.way.verb === `verb:${verb}`) ?? {};
    await (role === "end_turn" && !view.practice && !view.alone
      ? this.#type(lead.way.action)
      : this.pick(picks, lead.way));
    assert.equal(await asked(), lead.way.action);
    await this.settle();
    if (await this.page.locator("dialog .danger").count()) await this.choose(/^Yes|This is the latest/);
    return view;
  }

  /** Makes the picks that lead to an action, and calls `each` before every one. */
  async pick(picks, way, each = () => {}) {
    for (const click of clicksFor(picks, way)) {
      await each();
      await this.#click(click);
    }
  }

  async #type(action) {
    for (const words of ["Menu", "Type an action"]) await this.choose(words);
    await this.page.getByLabel("The action").fill(action);
    await this.choose("Do it");
  }

  /** Gives a function that waits for the next action which the page asks for. */
  async listen() {
    const asked = this.page.waitForRequest((request) => request.postDataJSON()?.do === "act");
    asked.catch(() => {});
    return async () => (await asked).postDataJSON().action;
  }

  async #click({ atom, all, key }) {
    const quoted = JSON.stringify;
    if (key) {
      const button = `[data-key=${quoted(key)}]`;
      if (!(await this.page.locator(button).count())) await this.press("#explain");
      return this.press(button);
    }
    if (all && this.keyboard) {
      await this.press(`.places [data-area="${all}"] .lit`);
      return this.press('[data-key="all"]');
    }
    if (all || sortOf(atom) === "area") {
      const area = all ?? areaOf(atom);
      const ground = `.outlines [data-area="${area}"]`;
      const troops = this.keyboard && (await this.page.locator(`${ground}.source`).count());
      return this.press(troops ? `.places [data-area="${area}"] .lit` : ground);
    }
    if (sortOf(atom) === "card") return this.press(`.card.lit[data-pick=${quoted(atom)}]`);
    const piece = `.places [data-area="${areaOf(atom)}"] [data-piece=${quoted(nameOf(atom))}]`;
    return this.press(`${piece}.lit, ${piece}.chosen:has(.share)`);
  }

  /** Decides until the move passes, and calls `each` with the view of each decision. */
  async move(each = () => {}) {
    while ((await this.settle()) === "Your move") await each(await this.decide());
  }
}
