// The page's WebSockets. The program says which to open and what to send, and is told all that they say.

/** @import { Reply } from "./transport.js" */
/** @import { Call, Loose, SocketEvent, SocketOrder, SocketWork } from "./types.js" */

/** As in the program. A browser has no limit of its own on a message, nor on how many may wait. */
const [MOST_FRAME_LETTERS, MOST_WAITING_LETTERS] = [256 << 10, 32 << 20];
const [LEAST_FRAME_LETTERS, RETRY_MS] = [1024, 5000];

export class Sockets {
  /** Is called when the list of games is worth another look. */
  onnews = () => {};
  /** @type {Map<number, { webSocket: WebSocket, waiting: number }>} */
  #open = new Map();
  /** @type {SocketEvent[]} */
  #events = [];
  #news = 0;
  #timer = 0;
  #isWorking = false;
  #isDue = false;
  #answer;

  /** @param {(call: Loose<Call>) => Promise<Reply>} answer */
  constructor(answer) {
    this.#answer = answer;
  }

  /** Lets the program work, now or as soon as it has finished. */
  async work() {
    this.#isDue = true;
    if (this.#isWorking) return;
    this.#isWorking = true;
    clearTimeout(this.#timer);
    let pause = null;
    while (this.#isDue) {
      this.#isDue = false;
      for (const it of this.#open.values()) it.waiting = 0;
      // The page's own look at the games says what is wrong with the storage.
      const reply = await this.#answer({ call: "sockets", events: this.#events.splice(0) }).catch(() => null);
      const work = /** @type {SocketWork | undefined} */ (reply?.ok);
      work?.orders.forEach((order) => this.#obey(order));
      pause = work ? work.pause : RETRY_MS;
      if (work && work.news !== this.#news) this.onnews();
      this.#news = work?.news ?? this.#news;
      // A hidden tab's timers are slowed.
      this.#isDue ||= pause === 0;
    }
    this.#isWorking = false;
    if (pause !== null) this.#timer = setTimeout(() => this.work(), pause);
  }

  /** Closes them all, because the program has started afresh and knows none of them. */
  reset() {
    for (const socket of [...this.#open.keys()]) this.#close(socket);
  }

  /** @param {SocketOrder} order */
  #obey(order) {
    const { webSocket } = this.#open.get(order.socket) ?? {};
    if (order.do === "open") this.#connect(order.socket, order.url);
    else if (order.do === "close") this.#close(order.socket);
    else if (webSocket?.readyState === WebSocket.OPEN) webSocket.send(order.text);
  }

  /**
   * @param {number} socket
   * @param {string} url
   */
  #connect(socket, url) {
    const fail = (/** @type {string} */ why) => {
      this.#close(socket);
      this.#tell({ is: "closed", socket, why });
    };
    let webSocket;
    try {
      webSocket = new WebSocket(url);
    } catch {
      return fail("this browser does not allow a connection to it");
    }
    const state = { webSocket, waiting: 0 };
    let why = "it cannot be reached";
    this.#open.set(socket, state);
    webSocket.onopen = () => {
      why = "the connection was lost";
      this.#tell({ is: "opened", socket });
    };
    webSocket.onclose = webSocket.onerror = () => fail(navigator.onLine ? why : "this device is offline");
    webSocket.onmessage = ({ data }) => {
      const text = typeof data === "string" ? data : "";
      state.waiting += Math.max(text.length, LEAST_FRAME_LETTERS);
      if (text.length > MOST_FRAME_LETTERS || state.waiting > MOST_WAITING_LETTERS)
        fail("it sends far too much");
      else this.#tell({ is: "text", socket, text });
    };
  }

  /** @param {number} socket */
  #close(socket) {
    const { webSocket } = this.#open.get(socket) ?? {};
    this.#open.delete(socket);
    if (!webSocket) return;
    webSocket.onopen = webSocket.onclose = webSocket.onerror = webSocket.onmessage = null;
    webSocket.close();
  }

  /** @param {SocketEvent} event */
  #tell(event) {
    this.#events.push(event);
    this.work();
  }
}
