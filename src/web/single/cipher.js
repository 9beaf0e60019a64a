// The keys that a passphrase gives, and records encrypted under them. All the cryptography is the browser's own.
//
// Nothing here is read from the storage but the salt, so a page that rewrites the storage cannot weaken it.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const ITERATIONS = 600_000;
const [SALT_BYTES, NONCE_BYTES] = [16, 12];
/** A record's length shows only how many blocks of this size it fills. */
const BLOCK_BYTES = 4096;

const utf8 = (/** @type {string} */ text) => new TextEncoder().encode(text);
const random = (/** @type {number} */ length) => crypto.getRandomValues(new Uint8Array(length));
const hex = (/** @type {Uint8Array} */ bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export const newSalt = () => hex(random(SALT_BYTES));

/** A record's nonce, which tells it from every other that was made under its key. */
export const nonceOf = (/** @type {unknown} */ record) =>
  record instanceof Uint8Array ? hex(record.subarray(0, NONCE_BYTES)) : undefined;

/** Keyboards spell an accented letter in several ways, and may add a space after a word. */
export const normalised = (/** @type {string} */ passphrase) => passphrase.normalize("NFKC").trim();

export class Cipher {
  #encrypting;
  #naming;

  /**
   * @param {CryptoKey} encrypting
   * @param {CryptoKey} naming
   */
  constructor(encrypting, naming) {
    this.#encrypting = encrypting;
    this.#naming = naming;
  }

  /**
   * The keys stay in this page's memory. Any other local page could use one that was stored, even unextractable.
   * @param {string} passphrase
   * @param {string} salt
   */
  static async derive(passphrase, salt) {
    const { subtle } = crypto;
    const secret = await subtle.importKey("raw", utf8(normalised(passphrase)), "PBKDF2", false, [
      "deriveBits",
    ]);
    const stretching = { name: "PBKDF2", hash: "SHA-512", salt: utf8(salt), iterations: ITERATIONS };
    const bits = await subtle.deriveBits(stretching, secret, 512);
    return new Cipher(
      await subtle.importKey("raw", bits.slice(0, 32), "AES-GCM", false, ["encrypt", "decrypt"]),
      await subtle.importKey("raw", bits.slice(32), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]),
    );
  }

  /**
   * What stands for a name in the storage. The name itself could say which games are played here.
   * @param {string} name
   */
  async disguise(name) {
    return hex(new Uint8Array(await crypto.subtle.sign("HMAC", this.#naming, utf8(name))));
  }

  /**
   * @param {string} place The record's key in the database. It opens nowhere else.
   * @param {unknown} value Anything that JSON can hold.
   */
  async encrypt(place, value) {
    const [json, iv] = [utf8(JSON.stringify(value)), random(NONCE_BYTES)];
    const padded = new Uint8Array(Math.ceil(json.length / BLOCK_BYTES) * BLOCK_BYTES).fill(" ".charCodeAt(0));
    padded.set(json);
    const method = { name: "AES-GCM", iv, additionalData: utf8(place) };
    const encrypted = new Uint8Array(await crypto.subtle.encrypt(method, this.#encrypting, padded));
    const record = new Uint8Array(NONCE_BYTES + encrypted.length);
    record.set(iv);
    record.set(encrypted, NONCE_BYTES);
    return record;
  }

  /**
   * @param {string} place
   * @param {unknown} record
   * @returns {Promise<any>} The value, or `undefined` unless `encrypt` made this record for this place.
   */
  async decrypt(place, record) {
    if (!(record instanceof Uint8Array)) return undefined;
    const method = { name: "AES-GCM", iv: record.slice(0, NONCE_BYTES), additionalData: utf8(place) };
    return crypto.subtle.decrypt(method, this.#encrypting, record.slice(NONCE_BYTES)).then(
      (json) => JSON.parse(new TextDecoder().decode(json)),
      () => undefined,
    );
  }
}
