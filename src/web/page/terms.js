// Words that can be tapped for their meaning.
import { capital, make } from "./dom.js";
import { explained, showTip } from "./tips.js";

/** @import { Rulebook } from "./rulebook.js" */

/**
 * Text and the glossary's terms in it, by turns.
 * @param {Rulebook} rulebook
 * @param {string} text
 */
function split({ glossary }, text) {
  const terms = [...glossary.keys()].sort((a, b) => b.length - a.length);
  return terms.length > 0 ? text.split(new RegExp(`\\b((?:${terms.join("|")})s?)\\b`, "i")) : [text];
}

/**
 * Some text in which the first use of each term is underlined.
 * @param {Rulebook} rulebook
 * @param {string} text
 */
export function termed(rulebook, text) {
  const met = new Set();
  return split(rulebook, text).map((part, at) => {
    const meaning = at % 2 === 1 && rulebook.meaning(part);
    if (!meaning || met.has(meaning)) return part;
    met.add(meaning);
    /** @type {HTMLElement} */
    const term = make("span", { class: "term", onclick: () => showTip(term) }, part);
    return explained(term, () => [make("h3", {}, capital(part)), make("p", {}, meaning)]);
  });
}

/**
 * The meaning of each term in some text, as a list.
 * @param {Rulebook} rulebook
 * @param {string} text
 */
export function definitions(rulebook, text) {
  const terms = split(rulebook, text).filter((_, at) => at % 2 === 1);
  const meanings = new Map(terms.map((term) => [rulebook.meaning(term), capital(term)]));
  const entries = [...meanings].flatMap(([meaning, term]) => [make("dt", {}, term), make("dd", {}, meaning)]);
  return entries.length > 0 && make("dl", { class: "glossary" }, entries);
}
