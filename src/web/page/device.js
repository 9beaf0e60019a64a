// What the browser does for the page: files in and out, the clipboard, small preferences, and notifications.
import { make } from "./dom.js";
import { Refusal, program } from "./transport.js";

/** The program's own limit on a mail. */
const MOST_MIB = 32;
/** @type {Record<string, string>} */
const TYPES = { eml: "message/rfc822", html: "text/html", csv: "text/csv" };

/** Whether this is a phone or a tablet, with no mouse to drop a file and no keys to press. */
export const BY_TOUCH = matchMedia("(pointer: coarse)").matches;
/** What to tell a player who has to copy the selected text themselves. */
export const COPY_BY_HAND = BY_TOUCH
  ? "Hold the text, and tap Copy"
  : `Press ${/Mac/.test(navigator.userAgent) ? "⌘C" : "Ctrl-C"}`;

/** @param {{ name: string, text: string }} file */
export function save({ name, text }) {
  const type = TYPES[name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Has the player choose files.
 * @param {(files: File[]) => unknown} take
 */
export function chooseFiles(take, multiple = true) {
  const input = make("input", { type: "file", id: "chooser", multiple, hidden: true });
  input.onchange = () => input.files?.length && take([...input.files]);
  // An iPhone may discard an input that is not in the document while its picker is open.
  document.getElementById(input.id)?.remove();
  document.body.appendChild(input).click();
}

/**
 * The files that were dropped, with those that lie in a dropped folder and could be turns by their size.
 * @param {DataTransfer} transfer
 */
export async function dropped({ items }) {
  // The items can be asked only until the drop's own event is over.
  const each = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file ? [file] : [];
    const within = await inFolder(item, /** @type {FileSystemDirectoryEntry} */ (entry)).catch(() => []);
    const small = within.filter(({ size }) => size <= MOST_MIB << 20);
    if (small.length > 0) return small;
    const cause = `no file could be read in the folder ${entry.name}`;
    throw new Refusal({ kind: "damaged", cause, hint: "Open the folder, and drop the files themselves." });
  });
  return (await Promise.all(each)).flat();
}

/**
 * Chromium lists a folder for a page on disk only through a handle. Firefox and Safari have only the entry.
 * @param {DataTransferItem & { getAsFileSystemHandle?(): Promise<any> }} item
 * @param {FileSystemDirectoryEntry} entry
 */
async function inFolder(item, entry) {
  /** @type {Promise<File | null>[]} */
  const files = [];
  const handle = await item.getAsFileSystemHandle?.().catch(() => null);
  for await (const it of handle?.values() ?? [])
    if (it.kind === "file") files.push(it.getFile().catch(() => null));
  for (const reader = !handle && entry.createReader(); reader;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) break;
    for (const it of /** @type {FileSystemFileEntry[]} */ (some.filter(({ isFile }) => isFile)))
      files.push(new Promise((resolve) => it.file(resolve, () => resolve(null))));
  }
  return (await Promise.all(files)).flatMap((file) => file ?? []);
}

/**
 * Files in lots that each fit one call, the oldest first, since a turn may build on an earlier one.
 * @param {File[]} files
 */
export function lots(files) {
  /** @type {File[][]} */
  const all = [];
  let room = -1;
  for (const file of files.toSorted((a, b) => a.lastModified - b.lastModified)) {
    if (file.size > room) {
      all.push([]);
      room = MOST_MIB << 20;
    }
    all.at(-1)?.push(file);
    room -= file.size;
  }
  return all;
}

/**
 * A file as a call takes it. One that is too large is refused unread.
 * @param {File} file
 * @returns {Promise<import("./types.js").Upload>}
 */
export const upload = (file) =>
  new Promise((resolve, reject) => {
    const refuse = (/** @type {string} */ why, /** @type {string} */ hint) =>
      reject(new Refusal({ kind: "damaged", cause: `${file.name} ${why}`, hint }));
    if (file.size > MOST_MIB << 20)
      return refuse(
        `is past the limit of ${MOST_MIB} MiB`,
        "If it is a mail, save its attachment and give that.",
      );
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, bytes: String(reader.result).replace(/^data:(.*?;base64,)?/, "") });
    reader.onerror = () => refuse("could not be opened", "Save it again, and give it anew.");
    reader.readAsDataURL(file);
  });

/**
 * Says whether the browser allowed it.
 * @param {string} text
 */
export const copy = async (text) =>
  navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  ) ?? false;

/**
 * Share sheets take few kinds of file, and fogpost reads a turn whatever it is called.
 * @param {{ name: string, text: string }} file
 */
const shareable = ({ name, text }) => ({
  files: [new File([text], name.replace(/\.\w+$/, ".txt"), { type: "text/plain" })],
});

export const canShare = () => Boolean(navigator.canShare?.(shareable({ name: "turn.yaml", text: "" })));

/**
 * Opens the device's share sheet, and says whether the file was handed on.
 * @param {{ name: string, text: string }} file
 */
export const share = (file) =>
  navigator.share(shareable(file)).then(
    () => true,
    () => false,
  );

/** A habit of the player's, and nothing that a game needs. */
export const recall = (/** @type {string} */ name) => program.habits.get(name);

/** @type {(name: string, value: string) => void} */
export const remember = (name, value) => program.habits.set(name, value);

export const mayAskToNotify = () => "Notification" in window && Notification.permission === "default";

/**
 * Raises a notification, if the player has allowed them and is looking elsewhere.
 * @param {string} title
 * @param {string} body
 * @param {string} address Where a click on it leads.
 */
export function notify(title, body, address) {
  if (!("Notification" in window) || Notification.permission !== "granted" || document.hasFocus()) return;
  try {
    new Notification(title, { body, tag: address }).onclick = () => {
      window.focus();
      location.hash = address;
    };
  } catch {
    // Phones allow only the hosted copy's service worker to raise one.
    navigator.serviceWorker?.ready.then((worker) => worker.showNotification(title, { body, tag: address }));
  }
}
