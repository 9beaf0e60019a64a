// The rulebook of the game in hand: whole sections to read, and the few lines that bear on one word.
import { capital, make } from "./dom.js";

/** @import { Topic } from "./types.js" */
/**
 * @typedef {{ sort: "p" | "pre" | "ul" | "ol" | "table", lines: string[] }} Block
 *   A line of a list is a whole item; a table's first is its head.
 */

/** @type {[Block["sort"], RegExp][]} */
const STARTS = [
  ["table", /^(?=\|)/],
  ["ul", /^- /],
  ["ol", /^\d+\. /],
  ["pre", /^ {4}/],
];
/** An excerpt takes no further block once it has this many characters. */
const ENOUGH = 170;

const normal = (/** @type {string} */ name) => name.toLowerCase().replace(/[\s_]+/g, "-");
const cells = (/** @type {string} */ row) =>
  row
    .split("|")
    .slice(1, -1)
    .map((cell) => cell.trim());

/**
 * Topics use only this much of Markdown.
 * @param {string} text
 */
function blocks(text) {
  return text
    .split(/\n{2,}/)
    .filter(Boolean)
    .map((chunk) => {
      const [sort, start] = STARTS.find(([, start]) => start.test(chunk)) ?? ["p", /^(?!)/];
      /** @type {string[]} */
      const lines = [];
      for (const line of chunk.split("\n").filter((line) => !line.startsWith("| ---"))) {
        if (start.test(line) || lines.length === 0) lines.push(line.replace(start, ""));
        else lines[lines.length - 1] += ` ${line.trim()}`;
      }
      return /** @type {Block} */ ({ sort, lines });
    });
}

/**
 * Bold and code. A link keeps its words alone.
 * @param {string} text
 */
export function inline(text) {
  return text
    .replace(/\[([^\]]+)\]\([^)]*\)/g, "$1")
    .split(/(\*\*.+?\*\*|`.+?`)/)
    .map((part, at) => {
      if (at % 2 === 0) return part;
      return part.startsWith("`")
        ? make("code", {}, part.slice(1, -1))
        : make("strong", {}, part.slice(2, -2));
    });
}

/** @param {Block} block */
function draw({ sort, lines }) {
  if (sort === "p" || sort === "pre") return make("p", { class: sort }, inline(lines.join("\n")));
  if (sort !== "table")
    return make(
      sort,
      {},
      lines.map((line) => make("li", {}, inline(line))),
    );
  const rows = lines.map(cells);
  // A column of what to type is of no use here.
  const typed = (/** @type {number} */ column) =>
    column > 0 && rows.slice(1).every((row) => /^`[^`]*`$/.test(row[column]));
  const row = (/** @type {string[]} */ row, /** @type {number} */ at) =>
    make(
      "tr",
      {},
      row.map((cell, column) => !typed(column) && make(at ? "td" : "th", {}, inline(cell))),
    );
  return make("table", {}, rows.map(row));
}

export class Rulebook {
  /**
   * @param {Topic[]} topics The names of one section stand together, with its heading first.
   * @param {Record<string, string | undefined>} glossary
   */
  constructor(topics, glossary = {}) {
    this.glossary = new Map(Object.entries(glossary).map(([term, meaning]) => [term.toLowerCase(), meaning]));
    this.topics = topics;
    this.sections = topics.filter((topic, at) => !topics[at - 1]?.text.startsWith(topic.text.slice(0, 80)));
  }

  /** @param {string} name */
  card(name) {
    return this.topics.find(({ card }) => card?.name === name)?.card;
  }

  /**
   * What the glossary says of a term, or of the last word of one such as "Soviet Rumour".
   * @param {string} term
   */
  meaning(term) {
    const word = term.toLowerCase();
    const forms = [word, word.replace(/s$/, ""), word.split(" ").at(-1) ?? ""];
    return forms.map((form) => this.glossary.get(form)).find(Boolean);
  }

  /** @param {string} word */
  #find(word) {
    const names = [normal(word), `${normal(word)}s`, normal(word).replace(/s$/, "")];
    const named = names.map((name) => this.topics.find((topic) => topic.name === name)).find(Boolean);
    return named ?? this.topics.find(({ card }) => card?.name === word);
  }

  /**
   * What the rules say of a word: its meaning, the opening of its own section, or else the lines that name it.
   * @param {string} word
   */
  excerpt(word) {
    const [topic, meaning] = [this.#find(word), this.meaning(word)];
    if (meaning) return [make("p", {}, meaning)];
    let found = (topic ? [topic] : this.sections).flatMap(({ text }) =>
      blocks(text.replace(/ \[[A-Z]\]/g, "")),
    );
    if (!topic || !this.sections.includes(topic)) {
      const stem = normal(word).replace(/s$/, "");
      const names = (/** @type {string} */ text) =>
        `-${normal(text).replace(/[^\p{L}\d]+/gu, "-")}`.includes(`-${stem}`);
      const tables = found
        .filter(({ sort }) => sort === "table")
        .flatMap(({ sort, lines: [head, ...rows] }) => {
          const own = cells(head).some((cell) => normal(cell) === stem)
            ? rows
            : rows.filter((row) => names(cells(row)[0]));
          return own.length > 0 && own.length <= 6 ? [{ sort, lines: [head, ...own] }] : [];
        });
      const prose = found
        .filter(({ sort }) => sort !== "table" && sort !== "pre")
        .flatMap(({ lines }) => lines);
      const lines = prose.filter(names).map((line) => /** @type {Block} */ ({ sort: "p", lines: [line] }));
      if (tables.length > 0) found = tables.slice(0, 1);
      else if (lines.length > 0 || !topic) found = lines;
    }
    let length = 0;
    return found
      .filter(({ lines }) => (length += lines.join("").length) - lines.join("").length < ENOUGH)
      .map(draw);
  }

  /** Every section, folded under its heading. */
  whole() {
    const section = (/** @type {Topic} */ { name, text, card }) =>
      make(
        "details",
        {},
        make("summary", {}, card?.name ?? capital(name.replace(/-(?!up)/g, " "))),
        make("div", { class: "prose", tabindex: 0 }, blocks(text).map(draw)),
      );
    const marks = "[S] and [P] mark what the designers have published, and [R] fogpost's own rulings.";
    return [make("p", { class: "quiet" }, marks), ...this.sections.map(section)];
  }
}
