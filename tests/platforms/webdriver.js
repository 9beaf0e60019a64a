// WebKitGTK's own browser, through WebDriver. Playwright drives only its own build of WebKit, so `Page` stands in for
// the few of its methods that a `Player` uses.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { folder } from "../browser/harness.js";
import { until } from "./rivals.js";

const KEYS = { Escape: "\uE00C" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Page {
  #session = "";

  /** A browser of its own, with empty storage, which is closed when the test is over. */
  static async open(t, name) {
    const [page, port] = [new Page(), await freePort()];
    const env = {
      ...process.env,
      HOME: join(folder, name),
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      NO_AT_BRIDGE: "1",
    };
    // The page then sees a wish for less motion, which is slow to draw without a graphics card.
    mkdirSync(join(env.HOME, ".config/gtk-3.0"), { recursive: true });
    writeFileSync(join(env.HOME, ".config/gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=0\n");
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
    t.after(async () => {
      await page.#send("DELETE", "").catch(() => {});
      driver.kill();
    });
    page.#session = `http://127.0.0.1:${port}`;
    await until(() => page.#send("GET", "/status").catch(() => false));
    const { sessionId, capabilities } = await page.#send("POST", "/session", {
      capabilities: { alwaysMatch: { timeouts: { script: 300_000 } } },
    });
    page.#session += `/session/${sessionId}`;
    t.diagnostic(`${capabilities.browserName} ${capabilities.browserVersion}`);
    await page.#send("POST", "/window/rect", { x: 0, y: 0, width: 1200, height: 800 });
    return page;
  }

  async #send(method, path, body) {
    const { value } = await (
      await fetch(this.#session + path, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error && "stacktrace" in value) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  goto = (url) => this.#send("POST", "/url", { url });
  reload = () => this.#send("POST", "/refresh", {});
  evaluate = (work, ...args) =>
    this.#send("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args });
  /** Goes into the first frame, or with `null` back to the page. */
  enterFrame = (id = 0) => this.#send("POST", "/frame", { id });

  async waitForFunction(work, ...args) {
    const value = await until(() => this.evaluate(work, ...args), `${work} of ${args}`);
    return { jsonValue: () => value };
  }

  locator = (selector) => ({
    count: () => this.evaluate((it) => document.querySelectorAll(it).length, selector),
  });

  /** A field of the dialog that is open. It is filled at once, because the driver types slowly. */
  getByLabel = (label) => ({
    fill: (text) =>
      this.waitForFunction(
        (label, value) => {
          const found = [...document.querySelectorAll("dialog label")].find((it) =>
            it.textContent.startsWith(label),
          );
          return (
            found &&
            Object.assign(found.control, { value }).dispatchEvent(new Event("input", { bubbles: true }))
          );
        },
        label,
        text,
      ),
  });

  /** Types into a field, or gives a file input its file. */
  async type(selector, text) {
    const found = await this.#send("POST", "/element", { using: "css selector", value: selector });
    await this.#send("POST", `/element/${Object.values(found)[0]}/value`, { text });
  }

  #perform = (type, ...actions) => this.#send("POST", "/actions", { actions: [{ type, id: type, actions }] });

  mouse = {
    click: (x, y) =>
      this.#perform(
        "pointer",
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ),
  };

  keyboard = {
    press: (key) =>
      this.#perform("key", { type: "keyDown", value: KEYS[key] }, { type: "keyUp", value: KEYS[key] }),
  };

  /** With SCREENSHOTS naming a folder, leaves a picture there. It needs ImageMagick, since the driver's own can hang. */
  screenshot(name) {
    const into = process.env.SCREENSHOTS;
    if (into) execFileSync("import", ["-window", "root", join(into, `webkit-${name}.png`)]);
  }
}
