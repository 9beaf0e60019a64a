// Links: sharing a game's own, and taking one that a friend has sent.
import { COPY_BY_HAND, copy } from "./device.js";
import { aside, button, choose, closeDialogs, dialog, row, says, toast } from "./dialog.js";
import { fill, list, make } from "./dom.js";
import { attempt, explain, faultOf } from "./faults.js";
import { home, keyOf } from "./home.js";
import { homeScreenFirst } from "./installing.js";
import { relaysDialog, shortName } from "./relays.js";
import { joinDialog } from "./starting.js";
import { call } from "./transport.js";

/** @import { Game } from "./game.js" */
/** @import { LinkAnswer, LinkCall, Loose, RelayHealth } from "./types.js" */

const ASKING_MS = 100;

/** A log or an armoured turn may quote a link, and is still a turn. */
export const isLink = (/** @type {string} */ text) =>
  /^\s*(fogpost:|https?:\/\/)|(#|%23)join(=|%3D)/i.test(text) && !/FOGPOST (TURN|PIECE)|\bsig: /.test(text);

/**
 * Asks until the relays have answered, or the player has closed the dialog.
 * @param {Loose<LinkCall>} fields
 * @returns {Promise<LinkAnswer | null>}
 */
async function ask(fields, isWanted = () => true) {
  while (isWanted()) {
    const answer = await call("link", fields);
    if (answer.is !== "pending") return answer;
    await new Promise((resolve) => setTimeout(resolve, ASKING_MS));
  }
  return null;
}

/** @type {(relays: string[], notices: string[]) => HTMLElement} */
const carriage = (relays, notices) =>
  aside([...notices, `Turns will travel by themselves, through ${list(relays.map(shortName))}.`].join(" "));

/**
 * Shows what a link leads to, and lets the player take it.
 * @param {string} text
 */
export async function openLink(text) {
  const waiting = dialog("Opening the link", says("Asking the relays for the game…"), make("progress"));
  let answer;
  try {
    answer = await ask({ text }, () => waiting.open);
  } catch (error) {
    const fault = faultOf(error);
    const again = () => openLink(text);
    const relays = fault.remedy === "choose_relays" && button("Your relays…", () => relaysDialog(again));
    explain(
      { ...fault, kind: "link" },
      relays,
      fault.kind === "other" && button("Try again", again, "primary"),
    );
    return;
  }
  if (!waiting.open) return;
  /** @type {(seat?: { side: string, name: string | null }) => Promise<{ game: string, practice: null } | null>} */
  const take = async (seat) => {
    const taken = await ask({ text, take: true, ...seat });
    return taken?.is === "taken" ? { game: taken.game, practice: null } : null;
  };
  if (answer?.is === "open")
    joinDialog(answer.game, take, carriage(answer.relays, answer.notices), homeScreenFirst(text));
  if (answer?.is === "own") {
    const words = [
      says("This is a link to a game in which you have a seat."),
      carriage(answer.relays, answer.notices),
    ];
    const agreed = (await choose("Carry this game by relay?", words, [["Use this link", "primary"]])) === 0;
    const taken = agreed && (await attempt(take));
    if (taken) show(taken.game);
  }
  if (answer?.is === "taken") {
    show(answer.game);
    toast("You have used this link already. This is its game.");
  }
}

/** @param {string} game */
function show(game) {
  closeDialogs();
  if (location.hash === `#game=${game}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = `#game=${game}`;
}

/** @param {RelayHealth} relay */
const standing = ({ url, in_step, trouble }) =>
  make("li", {}, make("b", {}, shortName(url)), `: ${trouble ?? (in_step ? "it has the game" : "sending…")}`);

/**
 * The game's link, with the ways to pass it on and how each relay is doing.
 * @param {Game} game
 */
export async function linkDialog(game) {
  const shared = await attempt(() => call("share", { game: game.view.game }));
  if (!shared) return;
  const { link, qr } = shared;
  const box = make("textarea", { readonly: true, rows: 5, class: "code", "aria-label": "The link" }, link);
  const canShare = "share" in navigator;
  const copier = button(
    "Copy the link",
    async () => {
      box.select();
      fill(copier, (await copy(link)) ? "✓ Copied" : COPY_BY_HAND);
    },
    canShare ? undefined : "primary",
  );
  const share = () => navigator.share({ text: link }).catch(() => {});
  const [state, relays] = [make("p", { role: "status" }), make("ul", { class: "listing quiet" })];
  const update = () => {
    const { health = [], relay } = home.list.games.find((it) => keyOf(it) === game.key) ?? {};
    const isStuck = health.length > 0 && health.every(({ trouble }) => trouble);
    const otherwise = isStuck
      ? "No relay can be used now, so the link may not work yet."
      : "Putting the game on the relays…";
    fill(
      state,
      !isStuck && (relay?.turn === "on_relay" || health.some(({ in_step }) => in_step))
        ? "The game is on a relay, and the link works."
        : otherwise,
    );
    state.className = isStuck ? "notice" : "quiet";
    fill(relays, health.map(standing));
  };
  const renew = async () => {
    const words = [says("The old link stops working, and every other player must open the new one.")];
    const agreed = (await choose("Make a new link?", words, [["Make a new link", "danger"]])) === 0;
    if (agreed && (await game.ask({ do: "sync", via: "new_link" }))) await linkDialog(game);
  };
  const add = async () => {
    if (!(await game.ask({ do: "sync", via: "relay" }))) return;
    await linkDialog(game);
    toast("The other players use any new relay once they have opened this link again.");
  };
  const element = dialog(
    "Send this link",
    says(
      link.startsWith("https:")
        ? "Your friends open it, and take their seats."
        : "Your friends paste it into their own fogpost page, and take their seats.",
      " Send it to nobody else: whoever has it can take a free seat, and follow the game.",
    ),
    row(canShare && button("Share…", share, "primary"), copier),
    qr &&
      make("img", {
        class: "qr",
        alt: "The link as a QR code",
        src: `data:image/svg+xml,${encodeURIComponent(qr)}`,
      }),
    box,
    state,
    make(
      "details",
      {},
      make("summary", {}, "Relays"),
      relays,
      row(button("Add my own relays", add, "link"), button("Make a new link…", renew, "link")),
    ),
  );
  update();
  home.addEventListener("change", update);
  element.addEventListener("close", () => home.removeEventListener("change", update));
}
