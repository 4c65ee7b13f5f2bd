import type { Motion } from "./motion.ts";
import type { Stop } from "./stop.ts";

/** How close two stops must be to count as the same idea. */
export interface Grain {
  readonly position: number;
  readonly velocity: number;
}

/** The best-ranked stops offered, with only one of each kind so that they stay varied. */
export class Beam {
  readonly #width: number;
  readonly #grain: Grain;
  readonly #stops = new Map<number, Stop>();
  #cutoff = -Infinity;

  constructor(width: number, grain: Grain) {
    this.#width = width;
    this.#grain = grain;
  }

  /** Whether a stop would get in. Most would not, and asking first saves building them. */
  admits(motion: Motion, rank: number): boolean {
    return rank > this.#cutoff && rank > (this.#stops.get(this.#kindOf(motion))?.rank ?? -Infinity);
  }

  /** Adds a stop that the beam admits. */
  add(stop: Stop): void {
    this.#stops.set(this.#kindOf(stop.leg), stop);
    if (this.#stops.size >= 2 * this.#width) this.#trim();
  }

  /** The stops, best first. */
  ranked(): Stop[] {
    return [...this.#stops.values()].sort((a, b) => b.rank - a.rank);
  }

  #trim(): void {
    const ranks = new Float64Array(this.#stops.size);
    let count = 0;
    for (const stop of this.#stops.values()) ranks[count++] = stop.rank;
    this.#cutoff = ranks.sort()[count - this.#width - 1];
    this.#stops.forEach((stop, kind) => {
      if (stop.rank <= this.#cutoff && this.#stops.size > this.#width) this.#stops.delete(kind);
    });
  }

  #kindOf({ c, r, vc, vr }: Motion): number {
    const { position, velocity } = this.#grain;
    let hash = Math.imul(Math.floor(c / position), 0x9e3779b1);
    hash = Math.imul(hash ^ Math.floor(r / position), 0x85ebca6b);
    hash = Math.imul(hash ^ Math.floor(vc / velocity), 0xc2b2ae35);
    return Math.imul(hash ^ Math.floor(vr / velocity), 0x27d4eb2f) >> 2;
  }
}
