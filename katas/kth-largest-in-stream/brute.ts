// Finds the largest number that at least k numbers reach. O(n²) time a call.
export class KthLargest {
  readonly #k: number;
  readonly #seen: number[];

  constructor(k: number, nums: number[]) {
    this.#k = k;
    this.#seen = [...nums];
  }

  add(val: number): number {
    const seen = this.#seen;
    seen.push(val);
    return Math.max(...seen.filter((a) => seen.filter((b) => b >= a).length >= this.#k));
  }
}
