const MAX_WIDTH = 12_000;
/** Speed is judged over about this long, as the engine warms up and the machine's load changes. */
const MEMORY_MS = 300;

/** Times on the clock of `performance.now()`. */
export interface Budget {
  /** When to aim to finish. */
  readonly target: number;
  /** When to stop, finished or not. */
  readonly deadline: number;
}

/** Sets the beam's width so that a night's search ends on time, by measuring as it goes. */
export class Pace {
  width = 6;
  readonly #budget: Budget;
  #since = performance.now();
  #expansions = 0;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  isOver(): boolean {
    return performance.now() > this.#budget.deadline;
  }

  count(expansions: number): void {
    this.#expansions += expansions;
  }

  /** Chooses the width for a search that still has this many beams to fill. */
  fit(beams: number): void {
    const now = performance.now();
    const msEach = (now - this.#since + 1) / (this.#expansions + 100);
    const affordable = Math.floor((this.#budget.target - now) / msEach / beams);
    this.width = Math.max(2, Math.min(affordable, MAX_WIDTH));
    if (now - this.#since > MEMORY_MS) {
      this.#since = (this.#since + now) / 2;
      this.#expansions /= 2;
    }
  }
}
