import { type CaseResult, timeOf } from "../../engine/result.ts";
import type { Trial } from "../../engine/trial.ts";
import type { Case } from "../../kata/kata.ts";
import { KataError } from "../../support/errors.ts";
import {
  endsSteeply,
  FEWEST_POINTS,
  type Fit,
  fitGrowth,
  LONG_RUN_MS,
  topOf,
} from "./fit_growth.ts";

const MOST_INSERTS = 8;

interface TimerOptions {
  top: number;
  caseOf(size: number): Promise<Case>;
  onRun(size: number): void;
}

/** Chooses the sizes at which one program is timed, and keeps its times. */
export class GrowthTimer {
  /** The last result at each size, but for time-outs. */
  readonly results = new Map<number, CaseResult>();
  readonly #trial: Trial;
  readonly #options: TimerOptions;
  readonly #times = new Map<number, number[]>();
  /** The smallest size at which it did not finish. */
  #wall = Infinity;
  /** How many halvings below the top the climb has come. */
  #halvings: number;
  #inserts = 0;

  constructor(trial: Trial, options: TimerOptions) {
    this.#trial = trial;
    this.#options = options;
    this.#halvings = Math.ceil(Math.log2(options.top)) + 1;
  }

  get fit(): Fit {
    return fitGrowth(Array.from(this.#times, ([size, ms]) => ({ size, ms })));
  }

  /** The size that was too much for it, if one was. */
  get stoppedAt(): number | null {
    return this.#wall === Infinity ? null : this.#wall;
  }

  /** Doubles the size, with longer strides while nothing shows, then fills in what a fit lacks. */
  async climb(): Promise<void> {
    const sizeAt = (halvings: number): number => Math.ceil(this.#options.top / 2 ** halvings);
    // Past a long run on a steep curve, more would be slow and tell no more.
    while (this.#halvings > 0 && !this.stoppedAt && !endsSteeply(this.fit.points)) {
      const isQuiet = this.fit.points.length === 0 && this.#halvings > 5 && this.#times.size > 2;
      this.#halvings -= isQuiet ? 2 : 1;
      if (!await this.#time(sizeAt(this.#halvings))) break;
    }
    for (; this.#inserts < MOST_INSERTS; this.#inserts++) {
      const size = this.#missingSize();
      if (size === undefined) break;
      await this.#time(size);
    }
  }

  /** Times again what the fit rests on: start-up, the longest runs, and the size just below them. */
  async repeat(): Promise<void> {
    const sizes = this.#sizes();
    const counted = topOf(this.fit.points).length + 1;
    for (const size of new Set([...sizes.slice(0, 3), ...sizes.slice(-counted)])) {
      await this.#time(size);
    }
    // Quicker runs may have changed what is missing.
    await this.climb();
  }

  #sizes(): number[] {
    return [...this.#times.keys()].sort((a, b) => a - b);
  }

  #missingSize(): number | undefined {
    const { points } = this.fit;
    const counted = topOf(points).length;
    if (counted > FEWEST_POINTS) return undefined;
    const isShort = (points.at(-1)?.ms ?? 0) < LONG_RUN_MS / 5;
    const sizes = this.#sizes().slice(-counted - 1);
    const gaps = (isShort && this.stoppedAt ? [sizes.at(-1)!, this.#wall] : sizes)
      .flatMap((low, at, all) => all[at + 1] - low > 1 ? [[low, all[at + 1]]] : []);
    const [widest] = gaps.sort((a, b) => b[1] / b[0] - a[1] / a[0] || b[0] - a[0]);
    return widest && Math.max(widest[0] + 1, Math.floor(Math.sqrt(widest[0] * widest[1])));
  }

  /** Returns whether the run finished. A wrong answer has a time like any other. */
  async #time(size: number): Promise<boolean> {
    const { caseOf, onRun } = this.#options;
    const { kata, context: { signal } } = this.#trial.code;
    if (signal.aborted) return false;
    onRun(size);
    // Each run gets a process of its own, so that all have the same start-up.
    const testCase = await caseOf(size);
    const { result } = await this.#trial.judgeCase(testCase, { signal, oneOfMany: false });
    const { verdict, reason } = result;
    if (verdict === "JE") throw new KataError(kata.folder, reason!);
    if (verdict === "SKIP") return false;
    if (verdict !== "TLE") this.results.set(size, result);
    if (verdict === "AC" || verdict === "WA") {
      this.#times.getOrInsert(size, []).push(timeOf(result));
      return true;
    }
    if (!this.#times.has(size)) this.#wall = Math.min(this.#wall, size);
    return false;
  }
}
