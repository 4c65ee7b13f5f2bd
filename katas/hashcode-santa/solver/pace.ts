const MAX_WIDTH = 12_000;
const MAX_GROWTH = 3;
/** What older timings still count, as the engine warms up and the machine's load changes. */
const MEMORY = 0.75;

/** Times on the clock of `performance.now()`. */
export interface Budget {
  /** When to aim to finish. */
  readonly target: number;
  /** When to stop, finished or not. */
  readonly deadline: number;
}

/**
 * Sets the beams' width so that a night's search ends on time, by measuring as it goes. Its unit of
 * work is one place in a beam for one second of the night.
 */
export class Pace {
  width = 6;
  readonly #budget: Budget;
  #lapStart = performance.now();
  /** Recent time and work, starting from a guess. */
  #ms = 1;
  #work = 60;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  isOver(): boolean {
    return performance.now() > this.#budget.deadline;
  }

  startLap(): void {
    this.#lapStart = performance.now();
  }

  endLap(work: number): void {
    this.#ms = this.#ms * MEMORY + performance.now() - this.#lapStart;
    this.#work = this.#work * MEMORY + work;
  }

  /** Chooses the width for planning this many more seconds of the night. */
  fit(seconds: number): void {
    const msLeft = this.#budget.target - performance.now();
    const affordable = Math.round(msLeft * this.#work / this.#ms / seconds);
    // A timing says little about a much greater width.
    this.width = Math.max(2, Math.min(affordable, MAX_GROWTH * this.width + 200, MAX_WIDTH));
  }
}
