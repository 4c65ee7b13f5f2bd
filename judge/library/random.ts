/**
 * Seeded random numbers (the sfc32 generator). Generated fixtures are pinned by hash, so what each
 * method returns for a seed never changes.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Random } from "@judge";
 * assert.deepEqual(new Random(7).ints(5, 1, 6), new Random(7).ints(5, 1, 6));
 * ```
 */
export class Random {
  #a = 0;
  #b: number;
  #c: number;
  #counter = 1;

  constructor(seed: number) {
    this.#b = seed | 0;
    this.#c = Math.floor(seed / 2 ** 32) | 0;
    // Neighbouring seeds start alike, and part after a few rounds.
    for (let round = 0; round < 16; round++) this.#next32();
  }

  #next32(): number {
    const result = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** A number from 0 up to, but not including, 1. */
  float(): number {
    return ((this.#next32() >>> 5) * 2 ** 26 + (this.#next32() >>> 6)) / 2 ** 53;
  }

  /** An integer from `min` to `max`, both included. */
  int(min: number, max: number): number {
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max) {
      throw new RangeError(`random.int(${min}, ${max}) needs two integers, the smaller first`);
    }
    return min + Math.floor(this.float() * (max - min + 1));
  }

  /** `count` integers from `min` to `max`. */
  ints(count: number, min: number, max: number): number[] {
    return Array.from({ length: count }, () => this.int(min, max));
  }

  /** `count` different integers from `min` to `max`, in random order. */
  distinctInts(count: number, min: number, max: number): number[] {
    if (count > max - min + 1) {
      throw new RangeError(`there are no ${count} different integers from ${min} to ${max}`);
    }
    // Floyd's sampling: one draw each, however full the range gets.
    const chosen = new Set<number>();
    for (let top = max - count + 1; top <= max; top++) {
      const drawn = this.int(min, top);
      chosen.add(chosen.has(drawn) ? top : drawn);
    }
    return this.shuffle([...chosen]);
  }

  /** `true` with the given probability. */
  chance(probability: number): boolean {
    return this.float() < probability;
  }

  /** One of `items`. */
  pick<T>(items: ArrayLike<T>): T {
    return items[this.int(0, items.length - 1)];
  }

  /** A copy of `items` in random order. */
  shuffle<T>(items: readonly T[]): T[] {
    const copy = [...items];
    for (let last = copy.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [copy[last], copy[other]] = [copy[other], copy[last]];
    }
    return copy;
  }

  /** `length` letters of `alphabet`. */
  word(length: number, alphabet: string = "abcdefghijklmnopqrstuvwxyz"): string {
    return Array.from({ length }, () => this.pick(alphabet)).join("");
  }
}
