import type { PlayableCase, PlayArgs } from "@judge";
import type { Scenario } from "../rules/scenario.ts";
import { answerOf } from "./answer_file.ts";
import type { Flight } from "./flight.ts";
import { readLogbook, writeLogbook } from "./logbook.ts";
import { counted, figure, shortName } from "./words.ts";

const SAVE_EVERY_MS = 1000;
/** A flight that has rested this long is handed in if it is the best, in case the tab is closed. */
const OFFER_AFTER_MS = 4000;

export interface KeeperOptions {
  /** Its `best` is kept up to date. */
  playable: PlayableCase;
  input: string;
  submit: PlayArgs<unknown>["submit"];
  tell(message: string): void;
}

/**
 * Keeps one scenario's flights: the present one in the browser, and the best with the judge. The
 * browser's storage belongs to a port, so only the judge's is sure to be there next time.
 */
export class Keeper {
  readonly #options: KeeperOptions;
  readonly #key: string;
  /** The highest score that is on its way to the judge. */
  #offered = 0;
  #unsaved: Flight | undefined;
  #offering: ReturnType<typeof setTimeout> | undefined;

  constructor(options: KeeperOptions) {
    this.#options = options;
    this.#key = `santa:${options.playable.name}:${fingerprint(options.input)}`;
  }

  restore(scenario: Scenario): Flight | undefined {
    try {
      return readLogbook(scenario, localStorage.getItem(this.#key) ?? "");
    } catch {
      return undefined; // Storage is switched off, which saving reports.
    }
  }

  /** Sees that a flight which has just changed is soon kept. */
  noteChange(flight: Flight): void {
    if (!this.#unsaved) setTimeout(() => this.#save(), SAVE_EVERY_MS);
    this.#unsaved = flight;
    clearTimeout(this.#offering);
    const wait = flight.timeLeft === 0 ? 0 : OFFER_AFTER_MS;
    this.#offering = setTimeout(() => this.offerIfBest(flight), wait);
  }

  keepNow(flight: Flight): void {
    this.#save();
    this.offerIfBest(flight);
  }

  /** Saving only after a change keeps an idle tab from undoing another's work. */
  #save(): void {
    const flight = this.#unsaved;
    if (!flight) return;
    this.#unsaved = undefined;
    try {
      localStorage.setItem(this.#key, writeLogbook(flight));
    } catch {
      this.#options.tell("The browser's storage is full or off. Download this flight to keep it.");
    }
  }

  /** Submits the timeline's highest-scoring moment, if it beats the best. */
  offerIfBest(flight: Flight): void {
    const peak = flight.moments.reduce((best, moment) => moment.score > best.score ? moment : best);
    if (peak.time === 0) return;
    if (peak.score <= Math.max(this.#offered, this.#options.playable.best ?? 0)) return;
    const { time } = flight.now;
    flight.seek(peak.time);
    this.submit(flight);
    flight.seek(time);
  }

  /** Submits the flight up to its cursor, and tells how that went. */
  async submit(flight: Flight): Promise<void> {
    const { playable, submit, tell } = this.#options;
    this.#offered = Math.max(this.#offered, flight.now.score);
    try {
      const result = await submit({ name: playable.name, answer: answerOf(flight) });
      if (!result.valid) return tell(`The judge refused this flight: ${result.reason}`);
      playable.best = Math.max(playable.best ?? 0, result.best);
      const standing = result.score === result.best
        ? `your best on ${shortName(playable.name)}`
        : `short of your best, ${figure(result.best)}`;
      tell(`The judge gives ${counted(result.score, "point")}: ${standing}.`);
    } catch (error) {
      this.#offered = 0;
      const cause = error instanceof Error ? error.message : String(error);
      tell(`Not submitted; try again, or download the flight. ${cause}`);
    }
  }
}

/** Tells apart two scenarios that share a name (FNV-1a). */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16);
}
