// The player's own relays, and hearing from the program as soon as a relay has brought something.
import { aside, button, closeDialogs, dialog, field, form, row, says, submit, toast } from "./dialog.js";
import { fill, make } from "./dom.js";
import { attempt, faultOf, faultWords } from "./faults.js";
import { home } from "./home.js";
import { call, program } from "./transport.js";
import { counted } from "./words.js";

const RETRY_MS = 5000;

export const shortName = (/** @type {string} */ url) => url.replace(/^wss:\/\//, "");

const usesRelays = () => home.list.finding || home.list.games.some(({ relay }) => relay);

/** @param {() => unknown} [then] What to do once they are saved. */
export async function relaysDialog(
  then = () => toast("Saved. Games under way keep the relays that they have."),
) {
  const settings = await attempt(() => call("relays"));
  if (!settings) return;
  const isFixed = settings.source === "environment";
  const box = make(
    "textarea",
    { name: "relays", rows: 5, class: "code", spellcheck: "false", autocapitalize: "off", readonly: isFixed },
    settings.relays.join("\n"),
  );
  const fault = make("div", { class: "fault", role: "alert" });
  const save = async () => {
    try {
      await call("relays", { choose: box.value });
    } catch (error) {
      return void fill(fault, faultWords(faultOf(error)));
    }
    closeDialogs();
    await then();
  };
  const hint = isFixed ? "FOGPOST_RELAYS sets them." : "One to a line. Leave it empty for the built-in list.";
  dialog(
    "Your relays",
    says(
      "Relays are public servers that pass your turns on, and cannot read them. Your new games use these.",
    ),
    form(save, field("Addresses", box, hint), fault, !isFixed && row(submit("Save"))),
    home.front.fingerprint &&
      aside("They also keep an encrypted list of your games. ", button("Find my games", findGames, "link")),
  );
}

/** Fetches the games that the player began or joined on another device. */
export async function findGames() {
  const [before, words] = [home.list.games.length, make("div", { role: "status" })];
  fill(words, says("Asking your relays…"), make("progress"));
  const element = dialog("Finding your games", words);
  if (!(await attempt(() => call("relays", { find: true })))) return;
  while (element.open && (await attempt(() => home.refresh(false).then(() => home.list.finding))))
    await new Promise((resolve) => setTimeout(resolve, 200));
  const found = home.list.games.length - before;
  const outcome = found > 0 ? `Found ${counted(found, "more game")}.` : "No other game was found.";
  fill(
    words,
    says(outcome),
    home.list.notices.map((it) => aside(it)),
    row(button("Close", () => element.close())),
  );
}

/**
 * Calls `wake` whenever the served board has news from a relay. A browser allows only a few connections to one
 * server, so one tab waits for the news and tells the others.
 * @param {() => void} wake
 */
function listenToBoard(wake) {
  const tabs = new BroadcastChannel(location.pathname);
  tabs.onmessage = wake;
  navigator.locks.request(location.pathname, async () => {
    for (let seen = 0; ;) {
      while (!usesRelays())
        await new Promise((resolve) => home.addEventListener("change", resolve, { once: true }));
      const news = await call("news", { seen }).catch(() => null);
      if (news === null) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (news === null || news === seen) continue;
      seen = news;
      tabs.postMessage(null);
      wake();
    }
  });
}

/** Has the list of games looked at as soon as a relay brings news, and the relays tried as soon as they may be back. */
export function listen() {
  const reconnect = () => usesRelays() && !document.hidden && call("reconnect").catch(() => {});
  addEventListener("online", reconnect);
  document.addEventListener("visibilitychange", reconnect);
  if (program.inPage) program.inPage.listen(() => home.wake());
  else listenToBoard(() => home.wake());
}
