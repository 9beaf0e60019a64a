// Dialogs, the pieces that they are made of, and short notices.
import { byId, fill, make } from "./dom.js";
import { once } from "./presses.js";
import { hideTip } from "./tips.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 4500;
let toasting = 0;

/** @param {string} words */
export function toast(words) {
  fill(byId("toast"), words);
  clearTimeout(toasting);
  toasting = setTimeout(() => fill(byId("toast")), TOAST_MS);
}

export const closeDialogs = () => document.querySelectorAll("dialog").forEach((it) => it.close());

/**
 * Shows a dialog in place of any other.
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function dialog(title, ...children) {
  const close = () => element.close();
  /** @type {HTMLDialogElement} */
  const element = make(
    "dialog",
    { "aria-label": title },
    make(
      "header",
      {},
      make("h2", {}, title),
      make("button", { "aria-label": "Close", onclick: once(close) }, "×"),
    ),
    make("div", {}, ...children),
  );
  element.onclose = () => element.remove();
  hideTip();
  closeDialogs();
  document.body.appendChild(element).showModal();
  /** @type {HTMLElement | null} */ (element.querySelector("div :is(button, input, textarea)"))?.focus();
  return element;
}

/**
 * Asks a question, and gives the number of the answer, or -1 if the player backs out.
 * @param {string} title
 * @param {Child[]} words
 * @param {[string, string?][]} answers Each is a label, and perhaps a look.
 * @returns {Promise<number>}
 */
export function choose(title, words, answers, refusal = "Cancel") {
  return new Promise((resolve) => {
    const answer = (/** @type {number} */ at) => () => {
      resolve(at);
      element.close();
    };
    const buttons = answers.map(([label, look], at) => button(label, answer(at), look));
    const grave = answers.some(([, look]) => look === "danger");
    const no = button(refusal, answer(-1));
    const element = dialog(title, words, row(buttons, no));
    if (grave) no.focus();
    element.addEventListener("close", () => resolve(-1));
  });
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look]
 */
export const button = (label, onclick, look) =>
  make("button", { type: "button", class: look, onclick: once(onclick) }, label);

/**
 * A button that is meant to be pressed several times running.
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const stepper = (label, onclick) => make("button", { type: "button", onclick }, label);

/**
 * A large button that says what it is for.
 * @param {string} label
 * @param {string} gloss
 * @param {() => unknown} onclick
 */
export const way = (label, gloss, onclick) =>
  make("button", { onclick: once(onclick) }, make("b", {}, label), make("span", {}, gloss));

/** @param {(Child | Child[])[]} children */
export const row = (...children) => make("div", { class: "row" }, ...children);

/** @param {Child[]} words */
export const says = (...words) => make("p", {}, words);

/** @param {Child[]} words */
export const aside = (...words) => make("p", { class: "quiet" }, words);

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
export const field = (label, input, hint = "") =>
  make("label", {}, label, input, hint !== "" && make("small", { class: "quiet" }, hint));

/**
 * One choice among a few.
 * @param {string} legend
 * @param {string} name
 * @param {[string, ...Child[]][]} options Each is a value and its label.
 * @param {string} [chosen] The first, if it is not among them.
 */
export function radios(legend, name, options, chosen) {
  const value = options.some(([it]) => it === chosen) ? chosen : options[0][0];
  const radio = (/** @type {[string, ...Child[]]} */ [it, ...label]) =>
    make("label", {}, make("input", { type: "radio", name, value: it, checked: it === value }), label);
  return make("fieldset", {}, make("legend", {}, legend), options.map(radio));
}

/**
 * @param {HTMLFormElement} element
 * @returns {Record<string, string>}
 */
export const values = (element) =>
  Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)]));

/**
 * @param {(values: Record<string, string>) => unknown} submit
 * @param {(Child | Child[])[]} children
 */
export function form(submit, ...children) {
  const send = once(() => submit(values(element)));
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    send();
  };
  /** @type {HTMLFormElement} */
  const element = make("form", { onsubmit }, ...children);
  return element;
}

/** @param {string} label */
export const submit = (label) => make("button", { class: "primary" }, label);
