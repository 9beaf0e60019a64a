// The player's games, kept up to date, and the key that holds their seats.
import { chooseFiles, notify, save, upload } from "./device.js";
import { aside, button, choose, dialog, row, says, toast } from "./dialog.js";
import { attempt, explain, faultOf, faultWords } from "./faults.js";
import { call, program } from "./transport.js";
import { against, counted } from "./words.js";

/** @import { Front, Own, Shelf } from "./shapes.js" */
/** @import { Fault } from "./transport.js" */

const POLL_MS = 1000;
/** Invitations in shared folders are verified at each look, so they are looked for less often. */
const POLLS_TO_A_LOOK = 5;

/** What calls and addresses name a game by. */
export const keyOf = (/** @type {Own} */ game) => game.practice ?? game.game;
export const addressOf = (/** @type {Own} */ game) => `#game=${keyOf(game)}`;
export const isDue = (/** @type {Own} */ game) => !game.away && (game.my_move || game.unsent > 0);

class Home extends EventTarget {
  /** @type {Shelf} */
  shelf = { games: [], notices: [], backed_up: true };
  /** @type {Front} */
  front = { titles: [], art: "", folders: [], invitations: [], fingerprint: null };
  /** When the shelf was asked for. Whatever has been done since may be missing from it. */
  asked = 0;
  #known = "";
  #gone = false;
  #declined = false;

  /** Looks again, and raises `change` if anything has. */
  async refresh(front = true) {
    const asked = performance.now();
    const [shelf, found] = await Promise.all([call("shelf"), front && call("front")]);
    const before = this.shelf.games;
    this.front = found || this.front;
    if (asked > this.asked) [this.shelf, this.asked] = [shelf, asked];
    for (const game of this.shelf.games.filter((it) => !it.practice && !it.away)) {
      const was = before.find((it) => it.game === game.game);
      const news = was && ((game.my_move && !was.my_move) || (game.over && !was.over));
      const title = `${game.over ? "Game over" : "Your move"}: ${this.titleOf(game).name}`;
      if (news) notify(title, against(game), addressOf(game));
    }
    const known = JSON.stringify([this.shelf, this.front, program.inPage?.trouble()]);
    if (known === this.#known) return;
    this.#known = known;
    this.dispatchEvent(new Event("change"));
  }

  /** Keeps looking, and raises `poll` after each look. */
  watch(round = 1) {
    setTimeout(async () => {
      try {
        await this.refresh(round % POLLS_TO_A_LOOK === 0 && !location.hash);
        this.#gone = false;
        this.dispatchEvent(new Event("poll"));
      } catch (error) {
        if (!this.#gone) explain(faultOf(error));
        this.#gone = true;
      }
      this.watch(round + 1);
    }, POLL_MS);
  }

  /** @param {{ title: string | null }} game */
  titleOf(game) {
    return this.front.titles.find(({ id }) => id === game.title) ?? this.front.titles[0];
  }

  backUp() {
    return attempt(async () => {
      /** @type {{ text: string, games: number, notices: string[] }} */
      const { text, games, notices } = await call("backup");
      save({ name: `fogpost-${new Date().toISOString().slice(0, 10)}.backup`, text });
      toast([`Saved your key and ${counted(games, "game")}. Keep the file secret.`, ...notices].join(" "));
      await this.refresh(false);
      return true;
    });
  }

  /** Asks for a backup if there has been none, and says whether to go on. */
  async secure() {
    if (this.shelf.backed_up || this.#declined) return true;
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
    return answer === 0 ? Boolean(await this.backUp()) : this.#declined;
  }

  restore() {
    const take = (/** @type {File[]} */ [file]) =>
      attempt(async () => {
        /** @type {{ fingerprint: string, games: number, errors: Fault[] }} */
        const { fingerprint, games, errors } = await call("restore", { file: await upload(file) });
        await this.refresh();
        const element = dialog(
          "Restored",
          says(`Your key, ${fingerprint}, and ${counted(games, "game")}.`),
          errors.flatMap(faultWords),
          aside("Before you move, take in each opponent's latest file: the backup may be behind."),
          row(button("Close", () => element.close())),
        );
      });
    chooseFiles(take, false);
  }
}

export const home = new Home();
