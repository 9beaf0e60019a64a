// Handing a turn over: as a file, a mail or text, or by the game's route.
import { BY_TOUCH, COPY_BY_HAND, canShare, copy, recall, remember, share } from "./device.js";
import { aside, button, choose, closeDialogs, dialog, says, toast, way } from "./dialog.js";
import { fill, make } from "./dom.js";
import { attempt } from "./faults.js";
import { chooseFolder } from "./folders.js";
import { home } from "./home.js";
import { linkDialog } from "./link.js";
import { mailDialog } from "./mailbox.js";
import { saveSurely } from "./saving.js";
import { program } from "./transport.js";
import { routeName } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Turn, TurnFormat } from "./types.js" */
/**
 * `hand` says whether the turn has left the page. Until it has, the game goes on asking for it to be sent.
 * @typedef {{ label: string, gloss: string, ask: { form: TurnFormat, whole?: boolean }, hand: (sent: Turn) => Promise<boolean> }} Way
 */

/** @type {(words: string) => Way["hand"]} */
const saving = (words) => async (sent) => {
  const saved = await saveSurely(sent, "turn");
  if (saved) toast(`Saved. ${words}`);
  return saved;
};

/**
 * A browser opens the sheet only just after a press, and ending a turn can take longer, so it is offered again.
 * @param {Turn} sent
 */
async function sharing(sent) {
  while (!(await share(sent))) {
    const answer = await choose(
      "Your turn has not gone yet",
      [says("It is ready, and the other players need it.")],
      [["Share it", "primary"], ["Save it as a file"]],
      "Not now",
    );
    if (answer !== 0) return answer === 1 && WAYS.file.hand(sent);
  }
  return true;
}

/** @param {Turn} sent */
async function copying({ text }) {
  if (!(await copy(text))) return showPieces([text]);
  toast("Copied. Paste it into a message to the other players.");
  return true;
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
    hand: saving("Now send the file to the other players."),
  },
  // No phone's mail program opens one as a draft.
  ...(!BY_TOUCH && {
    mail: {
      label: "Save a ready mail",
      gloss:
        "A draft with the story and the file, for Outlook, Thunderbird or Apple Mail. Gmail cannot use it.",
      ask: { form: "mail" },
      hand: saving("Open it. If it is not a draft, choose Send Again or Edit As New Message."),
    },
  }),
  text: {
    label: "Copy as text",
    gloss: "To paste into a mail.",
    ask: { form: "armour" },
    hand: copying,
  },
  chat: {
    label: "Copy in pieces for a chat",
    gloss: "Each is short enough for Discord or Telegram.",
    ask: { form: "pieces" },
    hand: ({ pieces = [] }) => showPieces(pieces),
  },
};

/**
 * Says whether every piece was copied before the dialog was closed.
 * @param {string[]} pieces
 * @returns {Promise<boolean>}
 */
const showPieces = (pieces) =>
  new Promise((resolve) => {
    const left = new Set(pieces.keys());
    const piece = (/** @type {string} */ text, /** @type {number} */ at) => {
      const name = pieces.length > 1 ? `piece ${at + 1} of ${pieces.length}` : "the text";
      const copied = () => {
        fill(take, `✓ Copied ${name}`);
        left.delete(at);
        if (left.size === 0) resolve(true);
      };
      const box = make("textarea", { readonly: true, rows: 2, class: "code", "aria-label": name }, text);
      box.oncopy = () => box.selectionEnd - box.selectionStart >= text.trimEnd().length && copied();
      const take = button(`Copy ${name}`, async () => {
        box.select();
        if (await copy(text)) copied();
        else fill(take, COPY_BY_HAND);
      });
      return make("li", {}, take, box);
    };
    const words = "Paste each as a message of its own. They are read in any order.";
    dialog(
      "Copy your turn",
      pieces.length > 1 && says(words),
      make("ul", { class: "arrivals" }, pieces.map(piece)),
    ).addEventListener("close", () => resolve(false));
  });

/** The way by which the player last sent a turn by hand. */
export const usualWay = () => Object.entries(WAYS).find(([name]) => name === recall("way"))?.[1];

/**
 * @param {Game} game
 * @param {Way} chosen
 */
export async function sendBy(game, chosen) {
  if (!(await home.secure())) return;
  closeDialogs();
  const view = await game.depart({ do: "send", ...chosen.ask });
  if (view?.did.command !== "send") return;
  if (await chosen.hand(view.did.turn)) await game.handedOut();
  else toast("Nothing was sent.");
}

/**
 * @param {Game} game
 * @param {import("./types.js").Via} [via] A new route.
 */
export async function sync(game, via) {
  if (!(await home.secure())) return;
  closeDialogs();
  const view = await game.depart({ do: "sync", via });
  if (view && via === "relay") await linkDialog(game);
  else if (via && view?.route)
    toast(`This game now travels by ${routeName(view.route)}, whenever the board is open.`);
}

export const sendByMail = (/** @type {Game} */ game) => mailDialog(game, (mail) => sync(game, { mail }));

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
    .filter((folder) => route?.by !== "folder" || folder !== route.path)
    .map((folder) => way("Use a shared folder", folder, () => sync(game, { folder })));
  const otherFolder =
    !program.inPage &&
    way(
      "Choose a shared folder…",
      "Any that Dropbox, Google Drive, iCloud or the like keeps in step.",
      async () => {
        const folder = await chooseFolder();
        if (folder) await sync(game, { folder });
      },
    );
  const link = game.view.relay
    ? way("Show the link", "For a player who does not have it yet.", () => linkDialog(game))
    : way(
        "Send a link",
        "Turns then travel by themselves, through public relays that cannot read them.",
        () => sync(game, "relay"),
      );
  const mail =
    !program.inPage &&
    way(
      route?.by === "mail" ? "Mail it again" : "Use my mailbox",
      route?.by === "mail"
        ? "To the same address, or to another."
        : "Turns then leave and arrive by mail, by themselves.",
      () => sendByMail(game),
    );
  const stop = () => game.ask({ do: "by_hand" }).then(closeDialogs);
  dialog(
    game.view.players.every(({ fingerprint }) => fingerprint) ? "Send your turn" : "Send the invitation",
    make("div", { class: "ways" }, link, mail, byHand, folders, otherFolder),
    route && says(`This game travels by ${routeName(route)}. `, button("Stop that", stop, "link")),
    !route &&
      !program.inPage &&
      aside(
        "Is the game's file in a git repository? ",
        button("Use git", () => sync(game, "git"), "link"),
      ),
  );
}
