// Handing a turn over: as a file, a mail or text, or by the game's route.
import { canShare, copy, recall, remember, save, share } from "./device.js";
import { aside, button, closeDialogs, dialog, row, says, toast, way } from "./dialog.js";
import { fill, make } from "./dom.js";
import { attempt } from "./faults.js";
import { home } from "./home.js";
import { program } from "./transport.js";
import { routeName } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Sent } from "./shapes.js" */
/** @typedef {{ label: string, gloss: string, ask: object, hand: (sent: Sent) => unknown }} Way */

/** @type {(words: string) => (sent: Sent) => void} */
const saving = (words) => (sent) => {
  save(sent);
  toast(`Saved ${sent.name}. ${words}`);
};

/**
 * The turn counts as sent by now, so if the sheet is closed or refused it is offered again.
 * @param {Sent} sent
 */
async function sharing(sent) {
  closeDialogs();
  if (await share(sent)) return;
  const keep = () => {
    closeDialogs();
    WAYS.file.hand(sent);
  };
  dialog(
    "Your turn has not gone yet",
    says("It is ready, and the other players need it."),
    row(
      button("Share it", () => sharing(sent), "primary"),
      button("Save it as a file", keep),
    ),
  );
}

/** @type {Record<string, Way>} */
const WAYS = {
  ...(canShare() && {
    share: {
      label: "Share",
      gloss: "Hand the file to a mail or chat app.",
      ask: { form: "log" },
      hand: sharing,
    },
  }),
  file: {
    label: "Save a file",
    gloss: "To attach to a mail or a chat. It holds the whole game.",
    ask: { form: "log" },
    hand: saving("Send it to the other players."),
  },
  mail: {
    label: "Save a ready mail",
    gloss: "It opens in your mail program, with the story and the file.",
    ask: { form: "mail" },
    hand: saving("Open it, address it and send it."),
  },
  text: {
    label: "Copy as text",
    gloss: "To paste into a mail.",
    ask: { form: "armour" },
    hand: async ({ text }) =>
      (await copy(text))
        ? toast("Copied. Paste it into a message to the other players.")
        : showPieces([text]),
  },
  chat: {
    label: "Copy in pieces for a chat",
    gloss: "Each is short enough for Discord or Telegram.",
    ask: { form: "pieces" },
    hand: ({ pieces = [] }) => showPieces(pieces),
  },
};

/** @param {string[]} pieces */
function showPieces(pieces) {
  const piece = (/** @type {string} */ text, /** @type {number} */ at) => {
    const name = pieces.length > 1 ? `piece ${at + 1} of ${pieces.length}` : "the text";
    const box = make("textarea", { readonly: true, rows: 2, class: "code", "aria-label": name }, text);
    const take = button(`Copy ${name}`, async () => {
      box.select();
      fill(take, (await copy(text)) ? `✓ Copied ${name}` : "Press Ctrl-C");
    });
    return make("li", {}, take, box);
  };
  const words = "Paste each as a message of its own. They are read in any order.";
  dialog(
    "Copy your turn",
    pieces.length > 1 && says(words),
    make("ul", { class: "arrivals" }, pieces.map(piece)),
  );
}

/** The way by which the player last sent a turn by hand. */
export const usualWay = () => WAYS[recall("way")] ?? null;

/**
 * @param {Game} game
 * @param {Way} chosen
 */
export async function sendBy(game, chosen) {
  if (!(await home.secure())) return;
  closeDialogs();
  const sent = (await game.ask({ do: "send", ...chosen.ask }))?.sent;
  if (sent) await chosen.hand(sent);
}

/**
 * @param {Game} game
 * @param {"git" | { folder: string }} [via] A new route.
 */
export async function sync(game, via) {
  if (!(await home.secure())) return;
  closeDialogs();
  const view = await game.ask({ do: "sync", via });
  if (via && view?.route)
    toast(`This game now travels by ${routeName(view.route)}, whenever the board is open.`);
}

/** @param {Game} game */
export async function sendDialog(game) {
  if (!(await home.secure())) return;
  await attempt(() => home.refresh());
  const { route } = game.view;
  const byHand = Object.entries(WAYS).map(([name, it]) =>
    way(it.label, it.gloss, () => {
      remember("way", name);
      return sendBy(game, it);
    }),
  );
  const folders = home.front.folders
    .filter((folder) => folder !== route?.path)
    .map((folder) => way("Use a shared folder", folder, () => sync(game, { folder })));
  const stop = () => game.ask({ do: "by_hand" }).then(closeDialogs);
  dialog(
    game.view.players.every(({ fingerprint }) => fingerprint) ? "Send your turn" : "Send the invitation",
    make("div", { class: "ways" }, byHand, folders),
    route && says(`This game travels by ${routeName(route)}. `, button("Stop that", stop, "link")),
    !route &&
      !program.inPage &&
      aside(
        folders.length === 0 &&
          "Turns can carry themselves: share a folder with “fogpost” in its name in Dropbox, OneDrive, " +
            "Nextcloud or Syncthing, and it is offered here. ",
        "Is the game's file in a git repository? ",
        button("Use git", () => sync(game, "git"), "link"),
      ),
  );
}
