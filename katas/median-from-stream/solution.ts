// Two heaps hold the lower and the upper half, and their tops meet in the middle.
// O(log n) time to add, O(1) to ask, O(n) space.
export class MedianFinder {
  readonly #lower = new Heap<number>((a, b) => a > b);
  readonly #upper = new Heap<number>((a, b) => a < b);

  addNum(num: number): void {
    this.#lower.push(num);
    this.#upper.push(this.#lower.pop());
    if (this.#upper.size > this.#lower.size) this.#lower.push(this.#upper.pop());
  }

  findMedian(): number {
    if (this.#lower.size > this.#upper.size) return this.#lower.top;
    return (this.#lower.top + this.#upper.top) / 2;
  }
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
