"use strict";
// Players' words reach the page only through `append`, as text. Only the board's own drawings are set as markup.
const byId = (id) => document.getElementById(id);
const [{ views, seats, areas, frames }, values] = JSON.parse(byId("data").textContent);
const last = frames.length - 1;

// For each view and frame, the number of the value in every slot.
const states = views.map((_, view) => {
  let state = {};
  return frames.map((frame) => (state = { ...state, ...frame.changes[view] }));
});
const slot = (name, frame = at) => values[states[view][frame][name]];

let at = 0;
let view = 0;
let chosen = null;
let timer = null;

function make(tag, properties, ...children) {
  const { style, ...rest } = properties;
  const element = Object.assign(document.createElement(tag), rest);
  Object.assign(element.style, style);
  element.append(...children);
  return element;
}

function shape(tag, attributes) {
  const element = document.createElementNS(byId("board").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function banner(seat, left, right) {
  const style = { background: seats[seat].fill, color: seats[seat].ink };
  return make("div", { className: "banner", style }, make("span", {}, left), make("span", {}, right));
}

const turnStart = (frame) => frames.findIndex((other) => other.turn === frames[frame].turn);
const turnEnd = (frame) => frames.findLastIndex((other) => other.turn === frames[frame].turn);
const areaElements = [...document.querySelectorAll(".area")];

function showBoard(turn) {
  areaElements.forEach((element, area) => {
    element.lastElementChild.innerHTML = slot(`a${area}`)[0];
  });
  const traces = turn.flatMap((frame) => frame.traces).map((trace) => values[trace]);
  byId("washes").innerHTML = areas.map((_, area) => slot(`w${area}`)).join("");
  byId("traces").innerHTML = [0, 1].flatMap((layer) => traces.map((trace) => trace[layer])).join("");
}

// Keeps the battle, or else the latest happening, in sight on a zoomed map.
function follow() {
  const latest = frames.slice(0, at + 1).findLast((frame) => "focus" in frame);
  const area = areaElements[slot("battle")?.area ?? latest?.focus];
  if (!area) return;
  const [map, box] = [byId("map"), area].map((element) => element.getBoundingClientRect());
  if (box.left >= map.left && box.right <= map.right && box.top >= map.top && box.bottom <= map.bottom) return;
  byId("map").scrollBy((box.left + box.right - map.left - map.right) / 2, (box.top + box.bottom - map.top - map.bottom) / 2);
}

function showStory(turn) {
  const item = ({ seat, lines, say }) => {
    const element = make("li", { style: { borderColor: seats[seat].line } }, ...lines.map((line) => make("p", {}, line)));
    if (say !== undefined) {
      element.append(make("p", { className: "talk" }, `Table talk from the ${seats[seat].name}: `, make("q", {}, say)));
    }
    return element;
  };
  const story = byId("story");
  story.replaceChildren(...turn.map(item));
  story.scrollTop = story.lastElementChild.offsetTop;
}

function showBattle() {
  const battle = slot("battle");
  byId("battle").hidden = !battle;
  if (!battle) return;
  const side = ({ seat, strength, committed }, index) => [
    banner(seat, `${seats[seat].name} ${["attacking", "defending"][index]}`, strength),
    ...committed.map((phrase) => make("p", {}, phrase)),
  ];
  byId("battle").replaceChildren(make("h2", {}, `Battle in ${areas[battle.area]}`), ...battle.sides.flatMap(side));
}

function showArea() {
  if (chosen === null) {
    byId("inspect").replaceChildren(make("h2", {}, "Area"), make("p", { className: "quiet" }, "Choose one on the map to see what stands there."));
    return;
  }
  const lines = slot(`a${chosen}`)[1];
  const paragraphs = (lines.length ? lines : ["Nothing stands here."]).map((line) => make("p", {}, line));
  byId("inspect").replaceChildren(make("h2", {}, areas[chosen]), ...paragraphs);
}

function showSeats() {
  const panel = ({ name, line }, seat) => [
    banner(seat, name, `${slot("forces")[seat]} on the map`),
    make("p", {}, slot(`c${seat}`).map((count) => count.join("\u00a0")).join(" · ")),
    make("div", { className: "hand", style: { color: line } }, ...(slot(`h${seat}`) ?? []).map((card) => make("span", {}, card))),
  ];
  byId("seats").replaceChildren(...seats.flatMap(panel));
}

// A chart of some series over the whole game. Returns what moves its cursor and its numbers to the current frame.
function chart(series, least, most, height) {
  const width = Math.max(last, 1);
  const y = (value) => 95 - (90 * (value - least)) / Math.max(most - least, 1);
  const plot = shape("svg", { viewBox: `0 0 ${width} 100`, preserveAspectRatio: "none", height, "aria-hidden": true });
  for (const { value, colour } of series) {
    const steps = frames.map((_, frame) => `H${frame}V${y(value(frame))}`);
    plot.append(shape("path", { d: `M0 ${y(value(0))}${steps.join("")}`, stroke: colour }));
  }
  const cursor = plot.appendChild(shape("path", { stroke: "#e08a00" }));
  plot.onclick = (event) => go(Math.round((width * event.offsetX) / plot.clientWidth));
  const caption = make("p", {});
  byId("charts").append(caption, plot);
  return () => {
    cursor.setAttribute("d", `M${at} 0V100`);
    const labels = series.map(({ name, value, colour }) => make("span", { style: { color: colour } }, `${name} ${value(at)}`));
    caption.replaceChildren(...labels, make("span", { className: "quiet" }, `(${least} to ${most})`));
  };
}

const charts = slot("tracks").map(({ name, least, most }, track) =>
  chart([{ name, colour: "#2e2519", value: (frame) => slot("tracks", frame)[track].value }], least, most, 44),
);
const forces = seats.map(({ name, line }, seat) => ({ name, colour: line, value: (frame) => slot("forces", frame)[seat] }));
charts.push(chart(forces, 0, Math.max(...frames.map((_, frame) => Math.max(...slot("forces", frame)))), 84));
byId("charts").lastElementChild.previousElementSibling.before(make("p", { className: "quiet" }, "Forces on the map"));

function go(frame) {
  at = Math.max(0, Math.min(last, frame));
  const turn = frames.slice(turnStart(at), at + 1);
  const { turn: number, entry } = frames[at];
  byId("headline").textContent = slot("headline");
  byId("place").textContent = `${number ? `Turn ${number}` : "Set-up"}, ${entry === null ? "closing" : `entry ${entry}`}`;
  byId("scrub").value = at;
  byId("back").disabled = byId("turn-back").disabled = at === 0;
  byId("next").disabled = byId("turn-next").disabled = at === last;
  showBoard(turn);
  follow();
  showStory(turn);
  showBattle();
  showArea();
  showSeats();
  charts.forEach((update) => update());
  if (at === last && timer !== null) run();
}

function run() {
  if (timer === null) {
    if (at === last) go(0);
    timer = setInterval(() => go(at + 1), 900);
  } else {
    clearInterval(timer);
    timer = null;
  }
  byId("run").textContent = timer === null ? "Play" : "Pause";
}

// Stepping by turns lands on the end of each, where all its moves show.
const controls = {
  "turn-back": ["PageUp", () => go(turnStart(at) - 1)],
  back: ["ArrowLeft", () => go(at - 1)],
  run: [" ", run],
  next: ["ArrowRight", () => go(at + 1)],
  "turn-next": ["PageDown", () => go(turnEnd(Math.min(at + 1, last)))],
};
const keys = new Map([...Object.values(controls), ["Home", () => go(0)], ["End", () => go(last)]]);
for (const [id, [, action]] of Object.entries(controls)) byId(id).onclick = action;
document.onkeydown = (event) => {
  const native = event.target.matches("select") || (event.key === " " && event.target.matches("button"));
  if (native || event.altKey || event.ctrlKey || event.metaKey || !keys.has(event.key)) return;
  event.preventDefault();
  keys.get(event.key)();
};

byId("story").onscroll = ({ target }) => target.classList.toggle("scrolled", target.scrollTop > 0);
byId("scrub").max = last;
byId("scrub").oninput = (event) => go(Number(event.target.value));
byId("view").append(...views.map((name) => make("option", {}, name)));
byId("view").disabled = views.length === 1;
byId("view").onchange = (event) => {
  view = event.target.selectedIndex;
  go(at);
};
byId("zoom").onclick = () => {
  const map = byId("map");
  byId("zoom").setAttribute("aria-pressed", map.classList.toggle("zoomed"));
  map.scrollTo((map.scrollWidth - map.clientWidth) / 2, (map.scrollHeight - map.clientHeight) / 2);
  follow();
};
areaElements.forEach((element, area) => {
  element.onclick = () => {
    chosen = chosen === area ? null : area;
    areaElements.forEach((other, index) => other.classList.toggle("chosen", index === chosen));
    showArea();
  };
});
go(0);
// On a phone, a large board is too small to read whole.
if (byId("map").clientWidth < 0.35 * byId("board").viewBox.baseVal.width) byId("zoom").click();
