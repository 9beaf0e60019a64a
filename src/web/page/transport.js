// The one way from the page to the program: HTTP to `fogpost board`, unless the single file puts its own in place.
// `call.rs` lists what can be asked.

/** @import { Answers, Call, Loose } from "./types.js" */
/** @typedef {{ kind: string, cause: string, hint?: string | null, remedy?: string | null }} Fault */
/** @typedef {{ ok?: unknown, error?: Fault }} Reply */
/**
 * @template T
 * @typedef {T extends unknown ? Omit<T, "call"> : never} FieldsOf
 */
/**
 * @typedef {object} InPage What a page has when the program, the key and the games are all in the browser.
 * @property {(html: string, save: () => unknown, game?: string) => void} watch Shows a replay, with a button that calls `save`.
 * @property {() => Promise<void>} erase Forgets the key and every game.
 * @property {() => Fault | null} trouble What is wrong with the browser's storage.
 * @property {(wake: () => void) => void} listen Connects to the relays of any games, and calls `wake` at their news.
 * @property {boolean} encrypted Whether that storage is encrypted under a passphrase.
 */
/**
 * @typedef {object} Memory Small texts that the page keeps for itself. A missing one is "", and "" removes one.
 * @property {(name: string) => string} get
 * @property {(name: string, text: string) => void} set
 */

/** A call that was refused, or never answered. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.cause);
    this.fault = fault;
  }
}

/** @type {Fault} */
const GONE = {
  kind: "gone",
  cause: "the board is no longer running",
  hint: "All that you did is saved. Start fogpost's board again, and use the page that it opens.",
};

/** The server's limit on one call. It hangs up on a larger one, which a browser takes for a lost connection. */
const MOST_MIB = 48;
/** @type {Fault} */
const TOO_MUCH = {
  kind: "damaged",
  cause: `that is past the limit of ${MOST_MIB} MiB for one upload`,
  hint: "Give fewer files at once.",
};

/**
 * A browser may refuse its storage, or have no room in it. The texts then last until the page is closed.
 * @param {() => Storage} storage
 * @returns {Memory}
 */
function memoryIn(storage) {
  /** @type {Map<string, string>} */
  const refused = new Map();
  return {
    get(name) {
      try {
        return refused.get(name) ?? storage().getItem(name) ?? "";
      } catch {
        return "";
      }
    },
    set(name, text) {
      try {
        if (text === "") storage().removeItem(name);
        else storage().setItem(name, text);
        refused.delete(name);
      } catch {
        refused.set(name, text);
      }
    },
  };
}

/**
 * `habits` are preferences. `drafts` are private, so they end with the tab: whoever listens on the board's port
 * next could read the lasting storage. The single file puts its own in place of both.
 * @type {{ answer: (call: Loose<Call>) => Promise<Reply>, inPage: InPage | null, habits: Memory, drafts: Memory }}
 */
export const program = {
  async answer(call) {
    const body = JSON.stringify(call);
    if (body.length > MOST_MIB << 20) return { error: TOO_MUCH };
    return fetch("call", { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({ error: GONE }));
  },
  inPage: null,
  habits: memoryIn(() => localStorage),
  drafts: memoryIn(() => sessionStorage),
};

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {FieldsOf<Loose<Extract<Call, { call: Name }>>>} [fields]
 * @returns {Promise<Answers[Name]>}
 */
export async function call(name, fields) {
  const { ok, error } = await program.answer(/** @type {Loose<Call>} */ ({ call: name, ...fields }));
  if (error) throw new Refusal(error);
  return /** @type {Answers[Name]} */ (ok);
}

/**
 * Where the server has a game's replay, in the player's own view.
 * @param {string} game
 */
export const replayAddress = (game) => `replay/${encodeURIComponent(game)}`;
