// The player's games, kept up to date, and the key that holds their seats.
import { chooseFiles, notify, upload } from "./device.js";
import { aside, button, choose, dialog, row, says, toast } from "./dialog.js";
import { attempt, explain, faultOf, faultWords } from "./faults.js";
import { Notes } from "./notes.js";
import { receiveFiles } from "./receiving.js";
import { findGames } from "./relays.js";
import { saveSurely } from "./saving.js";
import { call, program } from "./transport.js";
import { against, counted } from "./words.js";

/** @import { Fault } from "./transport.js" */
/** @import { Front, GameList } from "./types.js" */
/** @import { OwnGame } from "./words.js" */

/** A look at the list costs more with each game, so the pause between looks grows too. */
const [POLL_MS, POLL_MS_A_GAME, HIDDEN_POLL_MS] = [1000, 25, 30_000];
/** Invitations in shared folders are verified at each look, so they are looked for less often. */
const POLLS_TO_A_LOOK = 5;

/** @typedef {Pick<OwnGame, "game" | "practice">} Named */
/** What calls and addresses name a game by. */
export const keyOf = (/** @type {Named} */ game) => game.practice ?? game.game;
export const addressOf = (/** @type {Named} */ game) => `#game=${keyOf(game)}`;
/** Whether the game waits for the player to do, answer or read something. */
export const isDue = (/** @type {OwnGame} */ { away, my_move, unsent, reminders: it }) =>
  !away &&
  (my_move || unsent > 0 || it.offer || it.take_back || it.vote || it.key_owed || it.unread_talk > 0);

class Home extends EventTarget {
  /** @type {GameList} */
  list = { games: [], notices: [], backed_up: true, finding: false };
  /** @type {Front} */
  front = {
    titles: [],
    lessons: [],
    art: "",
    folders: [],
    mailbox: null,
    invitations: [],
    fingerprint: null,
  };
  /** When the list was asked for. Whatever has been done since may be missing from it. */
  asked = 0;
  /** @type {Map<string, string[]>} By game, what the program told when a turn was taken in. Its screen shows that. */
  tidings = new Map();
  #known = "";
  #gone = false;
  #declined = false;
  #isWoken = false;
  #endPause = () => {};

  /** Looks again, and raises `change` if anything has. */
  async refresh(front = true) {
    const asked = performance.now();
    const [list, found] = await Promise.all([call("games"), front && call("front")]);
    const before = this.list.games;
    this.front = found || this.front;
    if (asked > this.asked) [this.list, this.asked] = [list, asked];
    const known = JSON.stringify([this.list, this.front, program.inPage?.trouble()]);
    if (known === this.#known) return;
    this.#known = known;
    this.#announce(new Map(before.map((game) => [game.game, game])));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Map<string, OwnGame>} before */
  #announce(before) {
    for (const game of this.list.games.filter((it) => !it.practice && !it.away)) {
      const was = before.get(game.game);
      const news = was && ((game.my_move && !was.my_move) || (game.over && !was.over));
      const title = `${game.over ? "Game over" : "Your move"}: ${this.titleOf(game).name}`;
      if (news) notify(title, against(game), addressOf(game));
    }
  }

  /** Has the next look made at once, or as soon as the one under way is over. */
  wake() {
    this.#isWoken = true;
    this.#endPause();
  }

  /** Keeps looking, and raises `poll` after each look. It also looks as soon as the player comes back. */
  async watch() {
    addEventListener("focus", () => this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    for (let round = 1; ; round++) {
      const pause = document.hidden ? HIDDEN_POLL_MS : POLL_MS + POLL_MS_A_GAME * this.list.games.length;
      if (!this.#isWoken)
        await new Promise((resolve) => {
          this.#endPause = () => resolve(null);
          setTimeout(resolve, pause);
        });
      const woken = this.#isWoken;
      this.#isWoken = false;
      await this.#poll(!document.hidden && !location.hash && (woken || round % POLLS_TO_A_LOOK === 0));
    }
  }

  /** @param {boolean} front */
  async #poll(front) {
    try {
      await this.refresh(front);
      this.#gone = false;
      this.dispatchEvent(new Event("poll"));
    } catch (error) {
      const fault = faultOf(error);
      // The explanation would close a dialog in which the player is typing, or rescuing what they typed.
      if (this.#gone || document.querySelector(fault.kind === "gone" ? "dialog" : "dialog textarea")) return;
      const hint = "Your moves are saved, but your latest notes are not. Open them, and save them as a file.";
      explain(fault.kind === "gone" && Notes.unsaved ? { ...fault, hint } : fault);
      this.#gone = true;
    }
  }

  /** @param {{ title: string | null }} game */
  titleOf(game) {
    return this.front.titles.find(({ id }) => id === game.title) ?? this.front.titles[0];
  }

  /** Says whether the backup's file exists. */
  async backUp() {
    /** @type {{ text: string, games: number, notices: string[] } | null} */
    const backup = await attempt(() => call("backup"));
    if (!backup) return false;
    const name = `fogpost-${new Date().toISOString().slice(0, 10)}.backup`;
    if (!(await saveSurely({ name, text: backup.text }, "backup"))) {
      toast("No backup was saved.");
      return false;
    }
    const noted = await attempt(async () => {
      await call("backup_saved");
      await this.refresh(false);
      return true;
    });
    const saved = `Saved your key and ${counted(backup.games, "game")}. Keep the file secret.`;
    // A game that was left out could be missed in a notice that goes away by itself.
    const words = [saved, ...backup.notices].map((it) => says(it));
    if (backup.notices.length > 0) await choose("The backup is not complete", words, [], "Close");
    else toast(saved);
    return Boolean(noted);
  }

  /** Asks for a backup if there has been none, and says whether to go on. */
  async secure() {
    if (this.list.backed_up || this.#declined) return true;
    const words = [
      says("Your key is your seat in every game. If this device loses it, nobody can play your side again."),
      program.inPage && says("A browser may erase what a page keeps, without asking."),
      aside("One backup is enough for all your games, even later ones. Never send it to another player."),
    ];
    const saving = /** @type {[string, string]} */ (["Save a backup", "primary"]);
    const answer = await choose(
      "Save a backup first",
      words,
      program.inPage ? [saving] : [saving, ["Not now"]],
    );
    this.#declined = answer === 1;
    return answer === 0 ? this.backUp() : this.#declined;
  }

  restore() {
    chooseFiles(([file]) => this.restoreFrom(file), false);
  }

  /** @param {File} file */
  restoreFrom(file) {
    return attempt(
      async () => {
        /** @type {{ fingerprint: string, games: number, errors: Fault[] }} */
        const { fingerprint, games, errors } = await call("restore", { file: await upload(file) });
        await this.refresh();
        const element = dialog(
          "Restored",
          says(`Your key, ${fingerprint}, and ${counted(games, "game")}.`),
          errors.flatMap(faultWords),
          aside("A backup may be older than your last move, so each game will ask before it signs anything."),
          row(
            button("Close", () => element.close()),
            button("Find my games on the relays", findGames),
          ),
        );
      },
      ({ remedy }) =>
        remedy === "receive" && button("Open it as a turn", () => receiveFiles([file]), "primary"),
    );
  }
}

export const home = new Home();
