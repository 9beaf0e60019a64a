// What the browser does for the page: files in and out, the clipboard, small preferences, and notifications.
import { make } from "./dom.js";
import { Refusal } from "./transport.js";

/** The program's own limit on a mail. */
const MOST_MIB = 32;
/** @type {Record<string, string>} */
const TYPES = { eml: "message/rfc822", html: "text/html", csv: "text/csv" };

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
  const input = make("input", { type: "file", multiple });
  input.onchange = () => input.files?.length && take([...input.files]);
  input.click();
}

/**
 * A file as a call takes it. One that is too large is refused unread.
 * @param {File} file
 * @returns {Promise<import("./shapes.js").Upload>}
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
    reader.onerror = () => refuse("could not be opened", "If it is a folder, choose the files in it.");
    reader.readAsDataURL(file);
  });

/**
 * Says whether the browser allowed it.
 * @param {string} text
 */
export const copy = (text) =>
  navigator.clipboard.writeText(text).then(
    () => true,
    () => false,
  );

/** Habits of the player's, and nothing that a game needs. A browser may refuse to keep them. */
const habits = new Map();

/**
 * @param {string} name
 * @returns {string}
 */
export function recall(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return habits.get(name) ?? "";
  }
}

/** @type {(name: string, value: string) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    habits.set(name, value);
  }
}

export const mayAskToNotify = () => "Notification" in window && Notification.permission === "default";

/**
 * Raises a desktop notification, if the player has allowed them and is looking elsewhere.
 * @param {string} title
 * @param {string} body
 * @param {string} address Where a click on it leads.
 */
export function notify(title, body, address) {
  if (!("Notification" in window) || Notification.permission !== "granted" || document.hasFocus()) return;
  new Notification(title, { body, tag: address }).onclick = () => {
    window.focus();
    location.hash = address;
  };
}
