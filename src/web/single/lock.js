// The storage of a page that was opened from disk, which in Chromium every other local page shares.
// It asks for a passphrase when one is needed, and moves what release 0.2.0 stored into a vault.
import { EMPTY, plainStore } from "./database.js";
import { askToChoose, askToProtect, askToUnlock } from "./passphrase.js";
import { Tampered, Vault, salts } from "./vault.js";

/** @import { Changed, Stored, Texts } from "./database.js" */
/** @import { Memory } from "./transport.js" */
/** @typedef {{ fingerprint: string | null, games: number }} Contents */

/** What 0.2.0 kept in localStorage: preferences, and notes on each game that are worked out again. */
const [OLD_PREFERENCES, OLD_GAME_NOTE] = [["name", "way", "level"], /^(seen|audit) [0-9a-f]{64}$/];

/** The player would not choose a passphrase, so nothing can be stored. */
export class Declined extends Error {}

const oldPreferences = () => Object.entries(localStorage).filter(([name]) => OLD_PREFERENCES.includes(name));

/**
 * It is done at every opening, in case the browser stopped just after a vault was made.
 * Another local page may use such a name as `level` too, so only our own value is removed.
 * @param {Map<string, string>} kept
 */
function clearOldMemory(kept) {
  for (const [name, text] of oldPreferences())
    if (text === (kept.get(name) ?? "")) localStorage.removeItem(name);
  for (const name of Object.keys(localStorage)) if (OLD_GAME_NOTE.test(name)) localStorage.removeItem(name);
}

export class LockedStore {
  /** @type {Vault | null} */
  #vault = null;
  /** @type {Map<string, string>} */
  #remembered = new Map();
  /** @type {Map<string, string>} */
  #unwritten = new Map();
  #writing = Promise.resolve();
  #hadVault = false;
  #describe;

  /** @type {Memory} Until there is a vault, it lasts only as long as the page. */
  memory = {
    get: (name) => this.#remembered.get(name) ?? "",
    set: (name, text) => {
      if (text === this.memory.get(name)) return;
      this.#remembered.set(name, text);
      this.#unwritten.set(name, text);
      this.#writing = this.#writing.then(() => this.#writeMemory());
    },
  };

  /** @param {(texts: Texts) => Promise<Contents>} describe Says whose plain texts these are. */
  constructor(describe) {
    this.#describe = describe;
  }

  /**
   * As a `Store` reads. It waits for the player if there is a vault to unlock.
   * @param {string | undefined} known
   * @returns {Promise<Stored>}
   */
  async read(known) {
    let startedAgain = false;
    while (!this.#vault) {
      const [vaults, plain] = [(await salts()).length, await plainStore.read(undefined)];
      // Once there has been a vault, plain texts can only have been planted by another page. They are never used.
      if (vaults > 0) startedAgain = await this.#unlock(vaults);
      else if (!this.#hadVault && Object.keys(plain.texts ?? {}).length > 0) await this.#protect(plain);
      else return known === EMPTY ? { stamp: EMPTY } : { stamp: EMPTY, texts: {} };
      known = undefined;
    }
    try {
      const stored = await this.#vault.read(known);
      if (stored.stamp === EMPTY) this.#close();
      return { ...stored, startedAgain };
    } catch (error) {
      if (!(error instanceof Tampered)) throw error;
      this.#close();
      return this.read(undefined);
    }
  }

  /**
   * As a `Store` writes. The first thing worth keeping has the player choose a passphrase.
   * @param {string} known
   * @param {Changed} changes
   * @param {boolean} [vital]
   * @throws {Declined}
   */
  async write(known, changes, vital) {
    if (this.#vault) return this.#vault.write(known, changes);
    if (!vital) throw new Declined();
    // Storage that is refused fails here, before the player is asked for anything.
    if ((await salts()).length > 0) return undefined;
    const memory = new Map([...oldPreferences(), ...this.#remembered]);
    const made = await askToChoose((passphrase) => Vault.create(passphrase, 0, memory));
    if (made === undefined) throw new Declined();
    await this.#use(made);
    // The stamp has changed, so the call is made again.
    return undefined;
  }

  async erase() {
    await this.#vault?.erase();
    this.#close();
  }

  /**
   * Says whether the player began a new vault instead.
   * @param {number} vaults
   */
  async #unlock(vaults) {
    let isNew = false;
    const startAgain = async (/** @type {string} */ passphrase) => {
      const remembered = await Vault.open(passphrase).catch(() => null);
      const vault = remembered ?? (await Vault.create(passphrase, vaults, new Map()));
      isNew = Boolean(vault && !remembered);
      return vault;
    };
    await this.#use(await askToUnlock(Vault.open, startAgain));
    return isNew;
  }

  /** @param {Stored} plain */
  async #protect(plain) {
    const protect = (/** @type {string} */ passphrase) =>
      Vault.create(passphrase, 0, new Map(oldPreferences()), plain);
    const everything = Object.fromEntries(Object.keys(plain.texts ?? {}).map((name) => [name, null]));
    const erase = () => plainStore.write(plain.stamp, everything);
    await this.#use(await askToProtect(await this.#describe(plain.texts ?? {}), protect, erase));
  }

  /** @param {Vault | null} vault */
  async #use(vault) {
    if (!vault) return;
    this.#remembered = await vault.recall();
    this.#unwritten.clear();
    clearOldMemory(this.#remembered);
    [this.#vault, this.#hadVault] = [vault, true];
  }

  #close() {
    [this.#vault, this.#remembered, this.#unwritten] = [null, new Map(), new Map()];
  }

  /** What cannot be written now is tried again with the next change. */
  async #writeMemory() {
    const [vault, texts] = [this.#vault, this.#unwritten];
    if (!vault || texts.size === 0) return;
    this.#unwritten = new Map();
    await vault.remember(texts).catch(() => {
      if (vault === this.#vault) this.#unwritten = new Map([...texts, ...this.#unwritten]);
    });
  }
}
