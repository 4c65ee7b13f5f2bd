// A min-heap holds the k largest numbers so far. O(n log k) time, O(k) space.
export function findKthLargest(nums: number[], k: number): number {
  const largest = new Heap<number>((a, b) => a < b);
  for (const number of nums) {
    largest.push(number);
    if (largest.size > k) largest.pop();
  }
  return largest.top;
}

/** A binary heap: no item comes before its parent, so the first of all is on top. */
class Heap<T> {
  readonly #items: T[] = [];
  readonly #isBefore: (a: T, b: T) => boolean;

  constructor(isBefore: (a: T, b: T) => boolean) {
    this.#isBefore = isBefore;
  }

  get size(): number {
    return this.#items.length;
  }

  get top(): T {
    return this.#items[0];
  }

  push(item: T): void {
    const items = this.#items;
    let at = items.length;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (!this.#isBefore(item, items[parent])) break;
      items[at] = items[parent];
      at = parent;
    }
    items[at] = item;
  }

  pop(): T {
    const items = this.#items;
    const [top, last] = [items[0], items.pop()!];
    if (items.length === 0) return top;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && this.#isBefore(items[child + 1], items[child])) child++;
      if (!this.#isBefore(items[child], last)) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    return top;
  }
}
