import { fingerprint } from "./fingerprint.ts";
import type { Flight } from "./flight.ts";
import type { Loss } from "./game.ts";
import { timelineIn } from "./logbook.ts";

export interface KeptFlight {
  key: string;
  /** In milliseconds since 1970. */
  keptAt: number;
  loss: Loss;
  score: number;
  seconds: number;
  logbook: string;
}

/** Rewinding a little and steering is how the game is played, so those copies would never end. */
const CORRECTIONS_KEPT = 10;
/** Between a scenario's key and a timeline's fingerprint. */
export const KEPT_MARK = ":kept:";

/**
 * One scenario's replaced flights. Each has a key of its own in the browser's storage, so two tabs
 * cannot overwrite each other's.
 */
export class FlightHistory {
  onChange: () => void = () => {};
  readonly #prefix: string;
  /** Those that the storage has not taken yet. */
  readonly #waiting = new Map<string, KeptFlight>();

  constructor(scenarioKey: string) {
    this.#prefix = scenarioKey + KEPT_MARK;
  }

  /** Newest first. */
  list(): KeptFlight[] {
    const stored = storedFlights(this.#prefix).filter(({ key }) => !this.#waiting.has(key));
    return [...this.#waiting.values(), ...stored]
      .sort((first, second) => second.keptAt - first.keptAt);
  }

  /** The same timeline is kept once. */
  add(flight: Flight, { logbook, loss }: { logbook: string; loss: Loss }): void {
    const timeline = timelineIn(logbook);
    const key = `${this.#prefix}${fingerprint(timeline)}-${timeline.length}`;
    const kept = this.list();
    const earlier = kept.find((each) => each.key === key);
    this.#waiting.set(key, {
      key,
      keptAt: Math.max(Date.now(), (kept[0]?.keptAt ?? 0) + 1),
      // What was kept for good stays so.
      loss: earlier && loss === "corrected" ? earlier.loss : loss,
      score: flight.moments[flight.end].score,
      seconds: flight.end,
      logbook,
    });
    const corrections = this.list().filter((each) => each.loss === "corrected");
    for (const old of corrections.slice(CORRECTIONS_KEPT)) this.#forget(old);
    this.store();
    this.onChange();
  }

  remove(kept: KeptFlight): void {
    this.#forget(kept);
    this.onChange();
  }

  /** Returns whether every flight, corrections aside, is now in the storage. */
  store(): boolean {
    for (const [key, kept] of this.#waiting) {
      if (storeMakingRoom(key, JSON.stringify(kept))) this.#waiting.delete(key);
    }
    return this.#waiting.values().every(({ loss }) => loss === "corrected");
  }

  #forget({ key }: KeptFlight): void {
    this.#waiting.delete(key);
    attempt(() => localStorage.removeItem(key));
  }
}

/** If the storage is full, corrections of any scenario are deleted, oldest first. */
export function storeMakingRoom(key: string, text: string): boolean {
  const store = (): boolean =>
    attempt(() => {
      localStorage.setItem(key, text);
      return true;
    }) ?? false;
  if (store()) return true;
  const corrections = storedFlights(KEPT_MARK).filter(({ loss }) => loss === "corrected");
  for (const oldest of corrections.sort((first, second) => first.keptAt - second.keptAt)) {
    localStorage.removeItem(oldest.key);
    if (store()) return true;
  }
  return false;
}

function storedFlights(partOfKey: string): KeptFlight[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.includes(partOfKey)).flatMap((key) => {
    const kept = attempt<KeptFlight>(() => JSON.parse(localStorage.getItem(key)!));
    return kept && Number.isFinite(kept.keptAt) ? [{ ...kept, key }] : [];
  });
}

/** The storage may be switched off, or an entry damaged. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
