import type { Gift, Point } from "../rules/scenario.ts";

const SERVED = 2 ** 31 - 1;

/**
 * The children, numbered, and searchable by place. They lie in horizontal strips of equal
 * population, each sorted by column, which suits any spread of coordinates.
 */
export class Children {
  readonly gifts: readonly Gift[];
  readonly c: Float64Array;
  readonly r: Float64Array;
  readonly weight: Int32Array;
  readonly score: Int32Array;
  /** Where `findNear` puts its result. */
  readonly found: Int32Array;
  readonly #stripSize: number;
  readonly #stripBottoms: Float64Array;
  /** A child is hidden from searches while this is at least `#round`. */
  readonly #hiddenUntil: Int32Array;
  #round = 1;

  constructor(gifts: readonly Gift[]) {
    const size = Math.max(1, Math.ceil(1.5 * Math.sqrt(gifts.length)));
    const byRow = gifts.toSorted((a, b) => a.r - b.r);
    const strips = Array.from(
      { length: Math.ceil(gifts.length / size) },
      (_, strip) => byRow.slice(strip * size, (strip + 1) * size),
    );
    this.#stripSize = size;
    this.#stripBottoms = new Float64Array(strips.map((strip) => strip[0].r));
    this.gifts = strips.flatMap((strip) => strip.sort((a, b) => a.c - b.c));
    this.c = new Float64Array(this.gifts.map((gift) => gift.c));
    this.r = new Float64Array(this.gifts.map((gift) => gift.r));
    this.weight = new Int32Array(this.gifts.map((gift) => gift.weight));
    this.score = new Int32Array(this.gifts.map((gift) => gift.score));
    this.found = new Int32Array(gifts.length);
    this.#hiddenUntil = new Int32Array(gifts.length);
  }

  /** Starts the night again, with every child waiting. */
  reset(): void {
    this.#hiddenUntil.fill(0);
    this.#round = 1;
  }

  /** Hides a child for the rest of the night. */
  serve(child: number): void {
    this.#hiddenUntil[child] = SERVED;
  }

  /** Hides waiting children until `revealAll`. */
  hide(some: readonly number[]): void {
    const hiddenUntil = this.#hiddenUntil;
    const round = this.#round;
    for (let index = 0; index < some.length; index++) hiddenUntil[some[index]] = round;
  }

  revealAll(): void {
    this.#round++;
  }

  isVisible(child: number): boolean {
    return this.#hiddenUntil[child] < this.#round;
  }

  /** The children not yet served. */
  waiting(): number[] {
    const waiting: number[] = [];
    for (let child = 0; child < this.gifts.length; child++) {
      if (this.#hiddenUntil[child] !== SERVED) waiting.push(child);
    }
    return waiting;
  }

  /** Puts the visible children within `radius` of `centre` in `found`, and returns how many. */
  findNear(centre: Point, radius: number): number {
    const { c, r, found } = this;
    const bottoms = this.#stripBottoms;
    const hiddenUntil = this.#hiddenUntil;
    const round = this.#round;
    const { c: centreC, r: centreR } = centre;
    let count = 0;
    let strip = firstAtLeast(bottoms, { least: centreR - radius, from: 1, to: bottoms.length }) - 1;
    for (; strip < bottoms.length && bottoms[strip] <= centreR + radius; strip++) {
      const from = strip * this.#stripSize;
      const to = Math.min(c.length, from + this.#stripSize);
      let child = firstAtLeast(c, { least: centreC - radius, from, to });
      for (; child < to && c[child] <= centreC + radius; child++) {
        const across = c[child] - centreC;
        const up = r[child] - centreR;
        // Counting without a branch is much quicker here, as the outcome is unpredictable.
        found[count] = child;
        count += +(across * across + up * up <= radius * radius) & +(hiddenUntil[child] < round);
      }
    }
    return count;
  }
}

function firstAtLeast(
  sorted: Float64Array,
  { least, from, to }: { least: number; from: number; to: number },
): number {
  while (from < to) {
    const middle = (from + to) >> 1;
    if (sorted[middle] < least) from = middle + 1;
    else to = middle;
  }
  return from;
}
