// Making elements. Words reach a page only through here, as text; only the renderer's own drawings are markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

const SVG = "http://www.w3.org/2000/svg";

/**
 * Sets attributes. `onclick` and its like take listeners, and names that begin with `--` are CSS properties.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Replaces what an element holds.
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child !== false && child !== null && child !== undefined);
  element.replaceChildren(...present.map((child) => (typeof child === "number" ? String(child) : child)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export const make = (tag, attributes = {}, ...children) =>
  fill(set(document.createElement(tag), attributes), ...children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export const shape = (tag, attributes = {}, ...children) =>
  fill(set(document.createElementNS(SVG, tag), attributes), ...children);

/**
 * One of the renderer's drawings about the origin, as a small picture beside words.
 * @param {string} art
 */
export function icon(art) {
  const picture = shape("svg", { class: "icon", viewBox: "-25 -24 50 50", "aria-hidden": "true" });
  picture.innerHTML = art;
  return picture;
}

/**
 * An element that the page is known to have.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const within = (parent, selector) =>
  /** @type {SVGElement[]} */ ([...parent.querySelectorAll(selector)]);

/** Whether the reader has asked for no motion. */
export const still = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {string} words */
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/**
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} type
 */
export const list = (items, type = "conjunction") => new Intl.ListFormat("en-GB", { type }).format(items);

/**
 * How often each name occurs, in order of first appearance.
 * @param {string[]} names
 */
export function tally(names) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}
