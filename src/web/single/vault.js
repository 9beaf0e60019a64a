// Named texts in the browser's storage. Each write is whole or nothing, and leaves a new stamp.

/** The stamp of storage that has never been written, or that the browser has wiped. */
export const EMPTY = "";
const [DATABASE, TEXTS, STAMP] = ["fogpost", "texts", "stamp"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Each has a connection of its own, since browsers close those of a page that is out of sight or wiped.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore, stamp: string) => Promise<T>} work
 */
async function transact(mode, work) {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TEXTS);
  const database = await result(opening);
  try {
    const transaction = database.transaction(TEXTS, mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const store = transaction.objectStore(TEXTS);
    const worked = result(store.get(STAMP)).then((stamp) => work(store, stamp ?? EMPTY));
    // Otherwise the writes before a fault would stand.
    worked.catch(() => transaction.error || transaction.abort());
    return (await Promise.all([worked, ended]))[0];
  } finally {
    database.close();
  }
}

/** @param {IDBObjectStore} store */
function restamp(store) {
  const stamp = crypto.getRandomValues(new Uint32Array(4)).join("-");
  store.put(stamp, STAMP);
  return stamp;
}

/**
 * The stamp, and every text unless that is the stamp which is `known`.
 * @param {string | undefined} known
 * @returns {Promise<{ stamp: string, texts?: Record<string, string> }>}
 */
export const read = (known) =>
  transact("readonly", async (store, stamp) => {
    if (stamp === known) return { stamp };
    const [names, texts] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return { stamp, texts: Object.fromEntries(names.map((name, at) => [name, String(texts[at])])) };
  });

/**
 * Gives the new stamp once the texts are on disk. If the stamp is no longer `known`, it writes and gives nothing.
 * @param {string} known
 * @param {Record<string, string | null>} texts
 */
export const write = (known, texts) =>
  transact("readwrite", async (store, stamp) => {
    if (stamp !== known) return undefined;
    for (const [name, text] of Object.entries(texts)) {
      if (text === null) store.delete(name);
      else store.put(text, name);
    }
    return restamp(store);
  });

export const erase = () =>
  transact("readwrite", async (store) => {
    store.clear();
    restamp(store);
  });
