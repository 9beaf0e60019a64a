// What happened while the player was away, played out on the board a step at a time.
import { button, row, stepper } from "./dialog.js";
import { byId, fill, make } from "./dom.js";
import { passage } from "./panels.js";

/** @import { Film, Position } from "./film.js" */
/** @import { Frame } from "./types.js" */

/** A step stays for this long, and a little longer for each character that there is to read. */
const [STEP_MS, LETTER_MS, LONGEST_MS] = [800, 24, 4500];

export class Playback {
  #at = 0;
  #timer = 0;
  #paused = false;

  /**
   * @param {Film} film
   * @param {number} first The first frame to play. The one before it is where the playing starts from.
   * @param {(position: Position, frames: Frame[]) => void} show Given the frames that have been played.
   * @param {() => void} done
   */
  constructor(film, first, show, done) {
    this.film = film;
    this.first = first;
    this.show = show;
    this.done = done;
    this.told = make("ol", { class: "told", "aria-live": "polite" });
    this.progress = make("progress", { max: film.last - first + 1, "aria-label": "Steps shown" });
    this.pause = button("Pause", () => this.#hold(!this.#paused));
    const step = (/** @type {number} */ by) => () => {
      this.#hold(true);
      this.#go(Math.max(first, this.#at + by));
    };
    const skip = button("Skip", () => this.end(), "primary");
    fill(
      byId("step"),
      row(stepper("‹ Back", step(-1)), this.pause, stepper("Next ›", step(1)), skip),
      this.progress,
      this.told,
    );
    skip.id = "skip";
    show(film.position(first - 1), []);
    this.#at = first - 1;
    this.#goOn(STEP_MS / 2);
  }

  /**
   * Takes the next step after a pause. It waits for as long as the player cannot see the board.
   * @param {number} pause
   */
  #goOn(pause) {
    const covered = () => document.hidden || Boolean(document.querySelector("dialog"));
    const wasCovered = covered();
    this.#timer = setTimeout(
      () => (wasCovered || covered() ? this.#goOn(pause) : this.#go(this.#at + 1)),
      pause,
    );
  }

  /** @param {boolean} paused */
  #hold(paused) {
    this.#paused = paused;
    fill(this.pause, paused ? "Play" : "Pause");
    clearTimeout(this.#timer);
    if (!paused) this.#go(this.#at + 1);
  }

  /** @param {number} at */
  #go(at) {
    const { film } = this;
    if (at > film.last) return this.end();
    const frame = film.frames[(this.#at = at)];
    this.show(film.position(at), film.frames.slice(this.first, at + 1));
    this.progress.value = at - this.first + 1;
    fill(this.told, passage(film.stage, frame));
    const letters = frame.lines.join("").length + (frame.say?.length ?? 0);
    const pause = Math.min(LONGEST_MS, STEP_MS + letters * LETTER_MS);
    // The end of a battle is what the player most wants to read.
    if (!this.#paused) this.#goOn(frame.fought.length > 0 ? 2 * pause : pause);
  }

  /** Stops, and leaves the board to whoever takes it over. */
  cancel() {
    clearTimeout(this.#timer);
  }

  end() {
    this.cancel();
    this.done();
  }
}
