// The clicks by which a player takes an action, worked out from what the page offers at each point.
import { areaOf, sortOf } from "../../src/web/page/picks.js";

/** Picks never change, so those that many actions share are worked out once. */
const known = new WeakMap();

function remembered(picks, key, work) {
  if (!known.has(picks)) known.set(picks, new Map());
  if (!known.get(picks).has(key)) known.get(picks).set(key, work());
  return known.get(picks).get(key);
}

/**
 * Each click is `{ atom }` on the board or in the hand, `{ all }` for an area's pieces, or `{ key }` for a button.
 * It throws if the page would offer no way on, or would take another action.
 */
export function clicksFor(start, way) {
  const clicks = [];
  let picks = start;
  const fail = (why) => {
    throw new Error(`${way.action}: after ${picks.made.join(", ")}, ${why}`);
  };
  const press = (click, ...atoms) => {
    const from = picks;
    clicks.push(click);
    picks = remembered(from, atoms.join("|"), () => from.pick(...atoms));
  };
  while (!picks.action) {
    const lead = remembered(picks, "leads", () => new Map(picks.leads.map((it) => [it.way, it]))).get(way);
    if (!lead) fail("it is no longer offered");
    const button = remembered(picks, "buttons", () => picks.buttons()).find(({ verb }) => verb === way.verb);
    const [next] = lead.left;
    if (!next) {
      if (button.action !== way.action) fail(`its button takes ${button.action}`);
      return [...clicks, { key: way.verb }];
    } else if (sortOf(next) === "option") {
      if (!button.options.includes(next)) fail(`there is no button for ${next}`);
      press({ key: `${way.verb} ${next}` }, way.verb, next);
    } else if (sortOf(next) === "piece" && lead.left.length > 1 && isAll(picks, lead.left)) {
      press({ all: areaOf(next) }, ...lead.left);
    } else {
      press({ atom: next }, next);
    }
  }
  if (picks.action !== way.action) fail(`the page takes ${picks.action}`);
  return clicks;
}

function isAll(picks, pieces) {
  const area = areaOf(pieces[0]);
  return String(remembered(picks, `all ${area}`, () => picks.all(area))) === String(pieces);
}
