// Answers each call from what is stored, and stores what comes of it before any of the answer is shown.
//
// No lock is held, so a tab that the browser has frozen holds up no other. Of two tabs that act at once, one
// finds that the storage has changed under it: its answer is dropped unseen, and its call is made again.
import { EMPTY } from "./database.js";
import { Engine } from "./engine.js";
import { Declined } from "./lock.js";
import { Refusal } from "./transport.js";

/** @import { Store, Texts } from "./database.js" */
/** @import { Fault, Reply } from "./transport.js" */
/** @import { Call, Loose } from "./types.js" */

/** @type {(cause: string, hint: string, remedy?: string) => Fault} */
const fault = (cause, hint, remedy) => ({ kind: "storage", cause, hint, remedy });
const REFUSED = fault(
  "this browser does not let the page keep anything, so no game can be played here",
  "Allow site data (cookies) for this page, or use a window that is not private. Finished games can still be checked.",
);
const FULL = fault(
  "this browser has no room to keep that, so nothing was done",
  "Your games stand as they did. Save a backup from the front page, free some space, and try again.",
);
const WIPED = fault(
  "this browser has erased your key and games",
  "Restore your backup from the front page, and then open each opponent's latest file.",
  "restore_backup",
);
const STILL_LOCKED = fault(
  "your earlier games are still locked",
  "Restore your backup, and then open each opponent's latest file.",
  "restore_backup",
);
const NO_PASSPHRASE = fault(
  "no game can be kept here without a passphrase, so nothing was done",
  "Try again, and choose a passphrase.",
);

export class Keeper {
  /** @type {Fault | null} What is wrong with the storage. */
  trouble = null;
  #engine = new Engine();
  /** @type {string | undefined} The stamp of what the engine holds, if that is also what was stored. */
  #stamp;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #askedToPersist = false;
  /** Whether the storage has been wiped, and no call of the page's own has been refused for it yet. */
  #isWipeUntold = false;
  #store;

  /**
   * @param {Store} store
   * @param {(call: Loose<Call> | null) => void} working Is told of each call as it begins, and of its end.
   * @param {(afresh: boolean) => void} loaded Is told when the engine has been given the stored texts anew.
   */
  constructor(store, working, loaded) {
    this.#store = store;
    this.working = working;
    this.loaded = loaded;
  }

  /** @param {Loose<Call>} call */
  answer(call) {
    return this.#inTurn(async () => {
      this.working(call);
      try {
        for (;;) {
          const reply = await this.#attempt(call);
          if (reply) return reply;
        }
      } finally {
        this.working(null);
      }
    });
  }

  erase() {
    return this.#inTurn(async () => {
      await this.#store.erase().catch(() => Promise.reject(new Refusal(REFUSED)));
      [this.#stamp, this.trouble] = [undefined, null];
    });
  }

  /**
   * Says whose texts these are, and stores nothing. It is for a store that is being read.
   * @param {Texts} texts
   */
  async describe(texts) {
    this.#stamp = undefined;
    await this.#engine.load(texts, true);
    /** @type {(call: string) => Promise<any>} */
    const ask = async (call) => (await this.#engine.answer(JSON.stringify({ call }))).reply.ok;
    return { fingerprint: (await ask("front"))?.fingerprint, games: (await ask("games"))?.games.length ?? 0 };
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {Loose<Call>} call
   * @returns {Promise<Reply | null>} `null` if another tab came first.
   */
  async #attempt(call) {
    const stamp = await this.#catchUp();
    // Nobody would see a refusal of the work on the relays.
    if (this.#isWipeUntold && call.call !== "sockets") {
      this.#isWipeUntold = false;
      throw new Refusal(WIPED);
    }
    this.#stamp = undefined;
    const { reply, changes } = await this.#engine.answer(JSON.stringify(call));
    if (Object.keys(changes.texts).length === 0) {
      this.#stamp = stamp;
      return reply;
    }
    try {
      this.#stamp = await this.#store.write(stamp, changes.texts, changes.vital);
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      if (changes.vital) throw new Refusal(error instanceof Declined ? NO_PASSPHRASE : full ? FULL : REFUSED);
      this.#stamp = stamp;
    }
    if (this.#stamp === undefined) return null;
    if (changes.vital) this.#kept();
    return reply;
  }

  /** Gives the engine whatever is stored, unless it has that, and gives its stamp. */
  async #catchUp() {
    const held = this.#stamp;
    const stored = await this.#store.read(held).catch(() => null);
    if (!stored) this.trouble = REFUSED;
    else if (this.trouble === REFUSED) this.trouble = null;
    // What the engine still holds can at least be backed up.
    if (held !== undefined && held === this.#stamp && !stored?.texts) return held;

    const { stamp, texts } = stored ?? { stamp: EMPTY };
    // What the engine did and could not store must not reach a relay.
    const afresh = this.#stamp === undefined || stamp === EMPTY;
    this.#stamp = undefined;
    await this.#engine.load(texts ?? {}, afresh);
    this.loaded(afresh);
    this.#stamp = stamp;
    if (stored?.startedAgain) this.trouble = STILL_LOCKED;
    if (held && stamp === EMPTY) [this.trouble, this.#isWipeUntold] = [WIPED, true];
    return stamp;
  }

  #kept() {
    this.trouble = null;
    if (!this.#askedToPersist) navigator.storage?.persist();
    this.#askedToPersist = true;
  }
}
