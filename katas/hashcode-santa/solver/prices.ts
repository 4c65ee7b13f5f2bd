import { dashSeconds } from "./motion.ts";
import type { Strategy, World } from "./world.ts";

/**
 * What the search pays for each gift. A gift that is sure to be delivered at some time is not worth
 * its score, only the seconds that it would cost later. Pricing it so keeps the early trips from
 * skimming off the easy gifts and leaving the far and lonely ones.
 */
export class Prices {
  readonly byChild: Float64Array;
  readonly #world: World;
  readonly #serviceSeconds: number;
  /** Each gift's share, by weight, of a round trip to its child. */
  readonly #haulSeconds: Float64Array;
  readonly #waitingInPatch: Int32Array;
  /** The points per second of the worst gift that is sure to be delivered. */
  readonly #goingRate: number;

  constructor(world: World, { style, band, sureShare }: Strategy) {
    const { children, patchOf } = world;
    this.#world = world;
    this.#serviceSeconds = style.serviceSeconds;
    this.#haulSeconds = new Float64Array(
      children.gifts.map((gift) =>
        2 * dashSeconds(gift, band.maxAcceleration) * gift.weight / band.maxWeight
      ),
    );
    this.#waitingInPatch = new Int32Array(world.patches);
    for (const patch of patchOf) this.#waitingInPatch[patch]++;
    const rates = this.#haulSeconds.map((_, child) => children.score[child] / this.seconds(child));
    this.#goingRate = rates.sort()[Math.floor((1 - sureShare) * (rates.length - 1))];
    this.byChild = new Float64Array(rates.length);
  }

  /** About how much of the night this gift takes. */
  seconds(child: number): number {
    const neighbours = this.#waitingInPatch[this.#world.patchOf[child]];
    return this.#haulSeconds[child] + this.#serviceSeconds / neighbours;
  }

  noteServed(child: number): void {
    this.#waitingInPatch[this.#world.patchOf[child]]--;
  }

  /** Brings the prices up to date with who has been served. */
  refresh(waiting: readonly number[]): void {
    const { score } = this.#world.children;
    for (const child of waiting) {
      this.byChild[child] = Math.min(score[child], this.#goingRate * this.seconds(child));
    }
  }
}
