// Named texts, encrypted under one passphrase, in storage that other pages can read and rewrite.
//
//   index/SALT         the name and the nonce of every text. Its own nonce is the vault's stamp
//   SALT/text/NAME     one text
//   SALT/memory/NAME   a preference or a draft of the page's, with its name
//
// NAME is disguised. Through the index, a text that is removed or put back to an older version is noticed.
// The page's memory is outside the index, so that typing in one tab does not make every other read all again.
// A vault whose passphrase is forgotten stays where it is, beside the next one.
import { Cipher, newSalt, nonceOf } from "./cipher.js";
import { EMPTY, entries, plainStamp, result, transact } from "./database.js";

/** @import { Changed, Stored } from "./database.js" */
/** @typedef {Map<string, Uint8Array | null>} Records By their places. `null` removes one. */

const INDEX = "index/";
const under = (/** @type {string} */ prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** A vault is not as fogpost left it. */
export class Tampered extends Error {}

/** @param {IDBObjectStore} encrypted */
const saltsIn = async (encrypted) =>
  (await result(encrypted.getAllKeys(under(INDEX)))).map((place) => String(place).slice(INDEX.length));

/** The salt of each vault. */
export const salts = () => transact("readonly", ({ encrypted }) => saltsIn(encrypted));

/**
 * @param {IDBObjectStore} encrypted
 * @param {Records} records
 */
function store(encrypted, records) {
  for (const [place, record] of records) {
    if (record) encrypted.put(record, place);
    else encrypted.delete(place);
  }
}

export class Vault {
  #salt;
  #cipher;
  /** @type {Map<string, string | undefined>} The index, as it was last read or written. */
  #nonces = new Map();

  /**
   * @param {string} salt
   * @param {Cipher} cipher
   */
  constructor(salt, cipher) {
    this.#salt = salt;
    this.#cipher = cipher;
  }

  /**
   * The vault that a passphrase opens, or `null`.
   * @param {string} passphrase
   * @throws {Tampered} If it opens only a damaged one.
   */
  static async open(passphrase) {
    let damage = null;
    for (const salt of await salts()) {
      const vault = new Vault(salt, await Cipher.derive(passphrase, salt));
      const index = await transact("readonly", ({ encrypted }) => result(encrypted.get(vault.#index)));
      if (!(await vault.#cipher.decrypt(vault.#index, index))) continue;
      try {
        await vault.read(undefined);
        return vault;
      } catch (error) {
        if (!(error instanceof Tampered)) throw error;
        damage = error;
      }
    }
    if (damage) throw damage;
    return null;
  }

  /**
   * Makes a vault. Plain texts are moved into it in the same transaction, so a crash leaves them in one place.
   * @param {string} passphrase
   * @param {number} others How many vaults the player knows to be there.
   * @param {Map<string, string>} memory
   * @param {Stored} [moved] The plain storage, as the player was shown it.
   * @returns {Promise<Vault | null>} `null` if another tab has changed the storage meanwhile.
   */
  static async create(passphrase, others, memory, moved) {
    const salt = newSalt();
    const vault = new Vault(salt, await Cipher.derive(passphrase, salt));
    const [{ records }, remembered] = [
      await vault.#encrypt(moved?.texts ?? {}),
      await vault.#encryptMemory(memory),
    ];
    return transact("readwrite", async ({ plain, encrypted }) => {
      if ((await saltsIn(encrypted)).length !== others) return null;
      if (moved && (await plainStamp(plain)) !== moved.stamp) return null;
      if (moved) plain.clear();
      store(encrypted, remembered);
      store(encrypted, records);
      return vault;
    });
  }

  get #index() {
    return INDEX + this.#salt;
  }

  /**
   * @param {"text" | "memory"} kind
   * @param {string} name
   */
  async #place(kind, name) {
    return `${this.#salt}/${kind}/${await this.#cipher.disguise(name)}`;
  }

  /**
   * As a `Store` reads. The stamp is `EMPTY` if the vault is gone.
   * @param {string | undefined} known
   * @returns {Promise<Stored>}
   * @throws {Tampered}
   */
  async read(known) {
    const { index, records } = await transact("readonly", async ({ encrypted }) => {
      const index = await result(encrypted.get(this.#index));
      const unchanged = known !== undefined && nonceOf(index) === known;
      return {
        index,
        records: unchanged ? null : new Map(await entries(encrypted, under(`${this.#salt}/text/`))),
      };
    });
    if (index === undefined) return { stamp: EMPTY, texts: {} };
    const stamp = String(nonceOf(index));
    if (!records) return { stamp };

    /** @type {[string, string][] | undefined} */
    const listed = await this.#cipher.decrypt(this.#index, index);
    if (!listed) throw new Tampered();
    const decrypt = async (/** @type {[string, string]} */ [name, nonce]) => {
      const place = await this.#place("text", name);
      const text = await this.#cipher.decrypt(place, records.get(place));
      if (text === undefined || nonceOf(records.get(place)) !== nonce) throw new Tampered();
      return [name, text];
    };
    const texts = Object.fromEntries(await Promise.all(listed.map(decrypt)));
    this.#nonces = new Map(listed);
    return { stamp, texts };
  }

  /**
   * As a `Store` writes. `known` must be the stamp that this vault last gave.
   * @param {string} known
   * @param {Changed} changes
   */
  async write(known, changes) {
    const { records, nonces } = await this.#encrypt(changes);
    const written = await transact("readwrite", async ({ encrypted }) => {
      if (nonceOf(await result(encrypted.get(this.#index))) !== known) return false;
      store(encrypted, records);
      return true;
    });
    if (!written) return undefined;
    this.#nonces = nonces;
    return nonceOf(records.get(this.#index));
  }

  /** @param {Changed} changes */
  async #encrypt(changes) {
    /** @type {Records} */
    const records = new Map();
    const nonces = new Map(this.#nonces);
    for (const [name, text] of Object.entries(changes)) {
      const place = await this.#place("text", name);
      records.set(place, text === null ? null : await this.#cipher.encrypt(place, text));
      if (text === null) nonces.delete(name);
      else nonces.set(name, nonceOf(records.get(place)));
    }
    records.set(this.#index, await this.#cipher.encrypt(this.#index, [...nonces]));
    return { records, nonces };
  }

  /** @returns {Promise<Map<string, string>>} What the page has remembered. A damaged record is passed over. */
  async recall() {
    const records = await transact("readonly", ({ encrypted }) =>
      entries(encrypted, under(`${this.#salt}/memory/`)),
    );
    const pairs = await Promise.all(records.map(([place, record]) => this.#cipher.decrypt(place, record)));
    return new Map(pairs.filter(Boolean));
  }

  /** @param {Map<string, string>} memory "" removes a text. */
  async remember(memory) {
    const records = await this.#encryptMemory(memory);
    await transact("readwrite", async ({ encrypted }) => {
      if (await result(encrypted.count(this.#index))) store(encrypted, records);
    });
  }

  /** @param {Map<string, string>} memory */
  async #encryptMemory(memory) {
    /** @type {Records} */
    const records = new Map();
    for (const [name, text] of memory) {
      const place = await this.#place("memory", name);
      records.set(place, text === "" ? null : await this.#cipher.encrypt(place, [name, text]));
    }
    return records;
  }

  erase() {
    return transact("readwrite", async ({ encrypted }) => {
      encrypted.delete(this.#index);
      encrypted.delete(under(`${this.#salt}/`));
    });
  }
}
