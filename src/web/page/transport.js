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

/**
 * @param {string} name
 * @param {object} fields
 * @returns {Promise<any>}
 */
export async function call(name, fields = {}) {
  const { ok, error } = await fetch("call", {
    method: "POST",
    body: JSON.stringify({ call: name, ...fields }),
  })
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
