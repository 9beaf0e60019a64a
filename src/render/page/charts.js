// The course of a game: its tracks, forces and chances over every frame.
import { byId, fill, make, set, shape } from "./dom.js";

/** @import { Film } from "./film.js" */
/** @typedef {{ name: string, colour: string, values: number[] }} Series */

/** Lines differ in their dashes, as well as in colour. */
const DASHES = ["none", "6 3", "2 3", "9 3 2 3"];

/**
 * Draws the charts, and returns what moves their cursors and numbers to a frame.
 * @param {Film} film
 * @param {[number, number[]][]} chances The seats' percentages after some entries, if the game has been judged.
 * @param {(frame: number) => void} go
 */
export function charts(film, chances, go) {
  const positions = film.frames.map((_, frame) => film.position(frame));
  const width = Math.max(film.last, 1);

  /** @type {(title: string, series: Series[], least: number, most: number, holder?: string) => (frame: number) => void} */
  const chart = (title, series, least, most, holder = "charts") => {
    const y = (/** @type {number} */ value) => 95 - (90 * (value - least)) / Math.max(most - least, 1);
    const line = (/** @type {number} */ at, /** @type {string} */ d) =>
      shape("path", { d, stroke: series[at].colour, "stroke-dasharray": DASHES[at % DASHES.length] });
    const lines = series.map(({ values }, at) =>
      line(at, `M0 ${y(values[0])}${values.map((value, frame) => `H${frame}V${y(value)}`).join("")}`),
    );
    const [cursor, caption] = [shape("path", { stroke: "#c77700" }), make("p")];
    const size = {
      viewBox: `0 0 ${width} 100`,
      preserveAspectRatio: "none",
      height: series.length > 1 ? 76 : 36,
    };
    const plot = shape("svg", { ...size, class: "plot", "aria-hidden": "true" }, lines, cursor);
    plot.onclick = (event) => go(Math.round((width * event.offsetX) / plot.clientWidth));
    byId(holder).append(caption, plot);
    return (frame) => {
      const key = (/** @type {number} */ at) =>
        shape("svg", { width: 22, height: 10, "aria-hidden": "true" }, line(at, "M0 5H20"));
      set(cursor, { d: `M${frame} 0V100` });
      fill(
        caption,
        make("b", {}, title),
        series.map(({ name, values }, at) => make("span", {}, name && key(at), `${name} ${values[frame]}`)),
      );
    };
  };

  const updates = positions[0].tracks.map(({ name, least, most }, track) =>
    chart(
      name,
      [{ name: "", colour: "#2e2519", values: positions.map(({ tracks }) => tracks[track].value) }],
      least,
      most,
    ),
  );
  const forces = film.stage.seats.map(({ name, line }, seat) => ({
    name,
    colour: line,
    values: positions.map(({ seats }) => seats[seat].forces),
  }));
  updates.push(
    chart("Forces on the map", forces, 0, Math.max(...forces.map(({ values }) => Math.max(...values)))),
  );
  if (chances.length > 0) {
    const judged = film.frames.map(
      (_, frame) => chances.findLast(([entry]) => entry <= film.lastEntry(frame)) ?? chances[0],
    );
    const series = forces.map((it, seat) => ({ ...it, values: judged.map(([, all]) => all[seat]) }));
    updates.push(chart("Chance of winning, in %", series, 0, 100, "chances"));
  }
  return (/** @type {number} */ frame) => updates.forEach((update) => update(frame));
}
