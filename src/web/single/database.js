// The browser's database, and named texts kept in it as they are. Each write is whole or nothing.

/**
 * @typedef {object} Store Named texts. Every write gives them a new stamp.
 * @property {(known: string | undefined) => Promise<Stored>} read
 *   Gives the stamp, and every text unless that is the stamp which is `known`.
 * @property {(known: string, changes: Changed, vital?: boolean) => Promise<string | undefined>} write
 *   Gives the new stamp once the changes are on disk. If the stamp is no longer `known`, it changes and gives nothing.
 * @property {() => Promise<void>} erase
 */
/**
 * @typedef {{ stamp: string, texts?: Texts, startedAgain?: boolean }} Stored
 *   `startedAgain` says that the player has just given up storage that would not open.
 */
/** @typedef {Record<string, string>} Texts */
/** @typedef {Record<string, string | null>} Changed `null` removes a text. */
/** @typedef {{ plain: IDBObjectStore, encrypted: IDBObjectStore }} Tables */

/** The stamp of storage that has never been written, or that the browser has wiped. */
export const EMPTY = "";
const [DATABASE, PLAIN, ENCRYPTED, STAMP] = ["fogpost", "texts", "encrypted", "stamp"];
/** Release 0.2.0 cannot open a later version than 1, so a tab of it that is still open writes nothing more. */
const VERSION = 2;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Each transaction has a connection of its own, since browsers close those of a page that is out of sight or wiped.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(tables: Tables) => Promise<T>} work It may wait for nothing but the tables.
 */
export async function transact(mode, work) {
  const opening = indexedDB.open(DATABASE, VERSION);
  opening.onupgradeneeded = () => {
    for (const name of [PLAIN, ENCRYPTED])
      if (!opening.result.objectStoreNames.contains(name)) opening.result.createObjectStore(name);
  };
  const database = await result(opening);
  try {
    const transaction = database.transaction([PLAIN, ENCRYPTED], mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const worked = work({
      plain: transaction.objectStore(PLAIN),
      encrypted: transaction.objectStore(ENCRYPTED),
    });
    // Otherwise the writes before a fault would stand.
    worked.catch(() => transaction.error || transaction.abort());
    return (await Promise.all([worked, ended]))[0];
  } finally {
    database.close();
  }
}

/**
 * @param {IDBObjectStore} table
 * @param {IDBKeyRange} [range]
 * @returns {Promise<[string, unknown][]>}
 */
export async function entries(table, range) {
  const [names, values] = await Promise.all([result(table.getAllKeys(range)), result(table.getAll(range))]);
  return names.map((name, at) => [String(name), values[at]]);
}

/** @param {IDBObjectStore} plain */
export const plainStamp = async (plain) => String((await result(plain.get(STAMP))) ?? EMPTY);

/** @param {IDBObjectStore} plain */
function restamp(plain) {
  const stamp = crypto.getRandomValues(new Uint32Array(4)).join("-");
  plain.put(stamp, STAMP);
  return stamp;
}

/** @type {Store} For a page with an origin of its own, whose storage no other page can reach. */
export const plainStore = {
  read: (known) =>
    transact("readonly", async ({ plain }) => {
      const stamp = await plainStamp(plain);
      if (stamp === known) return { stamp };
      const texts = (await entries(plain)).filter(([name]) => name !== STAMP);
      return { stamp, texts: Object.fromEntries(texts.map(([name, text]) => [name, String(text)])) };
    }),

  write: (known, changes) =>
    transact("readwrite", async ({ plain }) => {
      if ((await plainStamp(plain)) !== known) return undefined;
      for (const [name, text] of Object.entries(changes)) {
        if (text === null) plain.delete(name);
        else plain.put(text, name);
      }
      return restamp(plain);
    }),

  erase: () =>
    transact("readwrite", async ({ plain }) => {
      plain.clear();
      restamp(plain);
    }),
};
