import type { PlayableCase, PlayArgs } from "@judge";
import { answerOf } from "./answer_file.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Flight } from "./flight.ts";
import { FlightHistory, storeMakingRoom } from "./flight_history.ts";
import type { Game } from "./game.ts";
import { readLogbook, timelineIn, writeLogbook } from "./logbook.ts";
import { counted, figure, shortName } from "./words.ts";

const SAVE_EVERY_MS = 1000;
/** A flight that has rested this long is handed in if it is the best, in case the tab is closed. */
const OFFER_AFTER_MS = 4000;
const NO_STORAGE =
  "The browser's storage is full or off. Download your flights, or delete kept ones.";

export interface KeeperOptions {
  /** Its `best` is kept up to date. */
  playable: PlayableCase;
  input: string;
  submit: PlayArgs<unknown>["submit"];
  tell(message: string): void;
}

/**
 * Keeps the player's own flights of one scenario, never a watched one: the present and the replaced
 * ones in the browser, and the best with the judge. The browser's storage belongs to a port, so only
 * the judge's is sure to be there next time.
 */
export class Keeper {
  readonly history: FlightHistory;
  readonly #game: Game;
  readonly #options: KeeperOptions;
  readonly #key: string;
  /** The present flight as this tab last read or wrote it. */
  #stored: string | null = null;
  /** The highest score that is on its way to the judge. */
  #offered = 0;
  #isUnsaved = false;
  #saving: ReturnType<typeof setTimeout> | undefined;
  #offering: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Game, options: KeeperOptions) {
    this.#game = game;
    this.#options = options;
    this.#key = `santa:${options.playable.name}:${fingerprint(options.input)}`;
    this.history = new FlightHistory(this.#key);
    game.onDiscard = (flight, loss) => {
      this.history.add(flight, { logbook: writeLogbook(flight, game.settings), loss });
      this.#offerIfBest(flight);
    };
  }

  /** Goes on with the flight that the browser holds, if any. */
  resume(): void {
    this.#stored = this.#read();
    if (this.#stored) this.#game.restore(this.#stored);
    this.#offerIfBest(this.#game.ownFlight);
  }

  /** Sees that the flight, which has just changed, is soon kept. */
  noteChange(): void {
    const flight = this.#game.ownFlight;
    this.#isUnsaved = true;
    this.#saving ??= setTimeout(() => this.#save(), SAVE_EVERY_MS);
    clearTimeout(this.#offering);
    const wait = flight.timeLeft === 0 ? 0 : OFFER_AFTER_MS;
    this.#offering = setTimeout(() => this.#offerIfBest(flight), wait);
  }

  keepNow(): void {
    this.#save();
    this.#offerIfBest(this.#game.ownFlight);
  }

  /** Saving only after a change keeps an idle tab from undoing another's work. */
  #save(): void {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    if (!this.#isUnsaved) return;
    const logbook = writeLogbook(this.#game.ownFlight, this.#game.settings);
    this.#keepOtherTabs(logbook);
    // Until the history is stored, the present flight's key may hold the only lasting copy.
    this.#isUnsaved = !(this.history.store() && storeMakingRoom(this.#key, logbook));
    if (this.#isUnsaved) this.#options.tell(NO_STORAGE);
    else this.#stored = logbook;
  }

  #read(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null; // Storage is switched off, which saving reports.
    }
  }

  /** Keeps what another tab has saved, unless `next` carries on from it. */
  #keepOtherTabs(next: string): void {
    const logbook = this.#read();
    if (logbook === null || logbook === this.#stored) return;
    const flight = readLogbook(this.#game.ownFlight.scenario, logbook);
    if (!flight?.end || timelineIn(next).startsWith(timelineIn(logbook))) return;
    this.history.add(flight, { logbook, loss: "otherTab" });
    this.#options.tell("Another tab flew this scenario too. Its flight is under Kept flights.");
  }

  /** Submits the timeline's highest-scoring moment, if it beats the best and what it borrowed. */
  #offerIfBest(flight: Flight): void {
    const peak = flight.moments.reduce((best, moment) => moment.score > best.score ? moment : best);
    const toBeat = Math.max(this.#offered, this.#options.playable.best ?? 0, flight.borrowedScore);
    if (peak.time === 0 || peak.score <= toBeat) return;
    this.#offered = peak.score;
    this.submit(answerOf(flight, peak.time));
  }

  /** Submits an answer, and tells how that went, followed by `remark`. */
  async submit(answer: string, remark = ""): Promise<void> {
    const { playable, submit, tell } = this.#options;
    try {
      const result = await submit({ name: playable.name, answer });
      if (!result.valid) return tell(`The judge refused this flight: ${result.reason}`);
      playable.best = Math.max(playable.best ?? 0, result.best);
      const standing = result.score === result.best
        ? `your best on ${shortName(playable.name)}`
        : `short of your best, ${figure(result.best)}`;
      tell(`The judge gives ${counted(result.score, "point")}: ${standing}.${remark}`);
    } catch (error) {
      this.#offered = 0;
      const cause = error instanceof Error ? error.message : String(error);
      tell(`Not submitted, but Download still saves the flight. ${cause}`);
    }
  }
}
