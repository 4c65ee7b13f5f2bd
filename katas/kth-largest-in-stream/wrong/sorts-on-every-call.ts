// TLE: All the numbers are sorted again on every call.
export class KthLargest {
  readonly #k: number;
  readonly #seen: number[];

  constructor(k: number, nums: number[]) {
    this.#k = k;
    this.#seen = nums;
  }

  add(val: number): number {
    this.#seen.push(val);
    return this.#seen.sort((a, b) => b - a)[this.#k - 1];
  }
}
