// The one way from the page to the program: here, HTTP to `fogpost board`. `call.rs` lists what can be asked.

/** @typedef {{ kind: string, cause: string, hint?: string | null, remedy?: string | null }} Fault */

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
 * @param {string} name
 * @param {object} fields
 * @returns {Promise<any>}
 */
export async function call(name, fields = {}) {
  const body = JSON.stringify({ call: name, ...fields });
  if (body.length > MOST_MIB << 20) throw new Refusal(TOO_MUCH);
  const { ok, error } = await fetch("call", { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ error: GONE }));
  if (error) throw new Refusal(error);
  return ok;
}

/**
 * Where a game's replay can be opened, in the player's own view.
 * @param {string} game
 */
export const replayAddress = (game) => `replay/${encodeURIComponent(game)}`;
