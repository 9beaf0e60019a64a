// Words that depend on the time, such as "2 minutes ago", and that keep up with it.
import { make } from "./dom.js";

const TICK_MS = 15_000;
/** @type {WeakMap<Element, () => string>} */
const wordings = new WeakMap();

/** Raises `tick` now and then while the page is in sight, and when it comes back into sight. */
export const clock = new EventTarget();

/** @param {() => string} words */
export function ticking(words) {
  const element = make("span", { class: "ticking" }, words());
  wordings.set(element, words);
  return element;
}

function tick() {
  if (document.hidden) return;
  for (const element of document.querySelectorAll(".ticking")) {
    const words = wordings.get(element)?.() ?? "";
    if (words !== element.textContent) element.textContent = words;
  }
  clock.dispatchEvent(new Event("tick"));
}

setInterval(tick, TICK_MS);
document.addEventListener("visibilitychange", tick);
