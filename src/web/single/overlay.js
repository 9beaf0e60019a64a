// A dialog that opens above any other, and leaves that one as it was.
import { make } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} title
 * @param {Child[]} buttons They go beside the title.
 * @param {Child[]} children
 */
export function overlay(title, buttons, children) {
  const header = make("header", {}, make("h2", {}, title), buttons);
  const element = make("dialog", { "aria-label": title }, header, make("div", {}, children));
  document.body.appendChild(element).showModal();
  return element;
}

/** @param {() => unknown} onclick */
export const closeButton = (onclick) => make("button", { "aria-label": "Close", onclick }, "×");
