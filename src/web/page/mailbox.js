// Connecting the player's own mailbox, and carrying a game by it.
import { aside, button, closeDialogs, dialog, field, form, row, says, submit, toast } from "./dialog.js";
import { fill, make } from "./dom.js";
import { attempt, faultOf, faultWords } from "./faults.js";
import { home } from "./home.js";
import { call } from "./transport.js";

/** @import { Child } from "./dom.js" */
/** @import { Game } from "./game.js" */
/** @typedef {{ address: string, imap?: string, smtp?: string, user?: string }} Account */

/** @type {(name: string, more?: Record<string, string | boolean>) => HTMLInputElement} */
const input = (name, more) =>
  make("input", { name, required: true, spellcheck: "false", autocapitalize: "off", ...more });

/**
 * A form that shows why it has failed, and keeps what was typed.
 * @param {string} label
 * @param {(values: Record<string, string>) => Promise<unknown>} send
 * @param {Child[]} fields
 */
function step(label, send, ...fields) {
  const outcome = make("div", { role: "alert" });
  const onSubmit = async (/** @type {Record<string, string>} */ values) => {
    fill(outcome, make("progress", { "aria-label": "Trying" }));
    await send(values).catch((error) =>
      fill(outcome, make("div", { class: "fault" }, faultWords(faultOf(error)))),
    );
  };
  return form(onSubmit, ...fields, outcome, row(submit(label)));
}

/** @param {() => unknown} [then] What to do once the mailbox works. */
export function mailboxDialog(then = () => toast("Your mailbox works.")) {
  const { mailbox } = home.front;
  const next = async (/** @type {Record<string, string>} */ { address }) => {
    try {
      passwordDialog({ address }, await call("mailbox", { address }), then);
    } catch (error) {
      if (faultOf(error).remedy !== "name_servers") throw error;
      serversDialog(address, then);
    }
  };
  const forget = async () => {
    if ((await attempt(() => call("mailbox", {}))) !== "") return;
    closeDialogs();
    toast("fogpost has forgotten your mailbox and its password.");
    await home.refresh();
  };
  dialog(
    "Your mailbox",
    says(
      "fogpost can send and fetch your turns through your own mailbox. It downloads only the mails of games, " +
        "and never marks, moves or deletes any.",
    ),
    step("Next", next, field("Your mail address", input("address", { type: "email", value: mailbox ?? "" }))),
    mailbox && aside(`${mailbox} is connected. `, button("Disconnect it", forget, "link")),
  );
}

/** @type {(address: string, then: () => unknown) => void} */
function serversDialog(address, then) {
  const next = async (/** @type {Record<string, string>} */ values) => {
    const account = { ...values, address };
    passwordDialog(account, await call("mailbox", account), then);
  };
  dialog(
    "Your mail servers",
    says("fogpost does not know your provider. Its help pages list these servers."),
    step(
      "Next",
      next,
      field("IMAP server", input("imap", { value: "imaps://" }), "For example, imaps://mail.example.org"),
      field("SMTP server", input("smtp", { value: "smtps://" }), "For port 587, begin with smtp+starttls://"),
      field("User name", input("user", { value: address })),
    ),
  );
}

/** @type {(account: Account, advice: string, then: () => unknown) => void} */
function passwordDialog(account, advice, then) {
  const connect = async (/** @type {Record<string, string>} */ { password }) => {
    await call("mailbox", { ...account, password });
    closeDialogs();
    await home.refresh();
    await then();
  };
  const box = input("password", { type: "password", autocomplete: "off" });
  dialog(
    "Your mailbox's password",
    advice !== "" && says(advice),
    step(
      "Connect",
      connect,
      field(`Password for ${account.address}`, box, "It is kept in your system's keyring."),
    ),
  );
}

/**
 * Asks whom the game's turns go to, and mails it to them.
 * @param {Game} game
 * @param {(to: string[]) => unknown} send
 * @returns {void}
 */
export function mailDialog(game, send) {
  if (!home.front.mailbox) return mailboxDialog(() => mailDialog(game, send));
  const { route, players } = game.view;
  const box = input("to", {
    type: "email",
    multiple: true,
    value: route?.by === "mail" ? route.path.join(", ") : "",
  });
  const [label, hint] =
    players.length > 2
      ? ["The other players' addresses", "Put commas between them."]
      : ["Your opponent's address", ""];
  dialog(
    "Send by mail",
    says(`Turns will go from ${home.front.mailbox}. Whoever gets them can answer from any mail program.`),
    form(({ to }) => send(to.split(",")), field(label, box, hint), row(submit("Send"))),
  );
}
