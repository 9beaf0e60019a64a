// The program, in a worker, so that proving and verifying never hold up the page. It takes one request at a time.
import { byId } from "./dom.js";
import { Refusal } from "./transport.js";

/** @import { Reply } from "./transport.js" */
/** @import { Changes } from "./types.js" */

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  #script = URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }));

  /**
   * Has it hold these texts in place of any others. This also starts it, or starts it again after a fault.
   * @param {Record<string, string>} texts
   * @param {boolean} afresh Whether it must also forget what it was doing with the relays.
   */
  async load(texts, afresh) {
    if (!this.#worker) {
      this.#worker = new Worker(this.#script);
      await this.#request(
        { program: byId("program").textContent },
        "this browser cannot run fogpost",
        "It needs a browser of 2024 or later, with WebAssembly allowed.",
      );
    }
    await this.#request({ texts: JSON.stringify(texts), afresh });
  }

  /**
   * @param {string} call
   * @returns {Promise<{ reply: Reply, changes: Changes }>}
   */
  async answer(call) {
    return JSON.parse(await this.#request({ call }));
  }

  /**
   * @param {object} request
   * @returns {Promise<string>}
   */
  #request(request, cause = "fogpost has met a fault of its own", hint = "Nothing was changed.") {
    const worker = /** @type {Worker} */ (this.#worker);
    return new Promise((resolve, reject) => {
      const fail = (/** @type {string} */ why) => {
        worker.terminate();
        this.#worker = null;
        reject(new Refusal({ kind: "other", cause: `${cause} (${why})`, hint }));
      };
      worker.onmessage = ({ data }) => ("fault" in data ? fail(data.fault) : resolve(data.done));
      worker.onerror = ({ message }) => fail(message ?? "its worker did not start");
      worker.postMessage(request);
    });
  }
}
