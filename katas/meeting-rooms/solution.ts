// Take the meetings in order of start, with a heap of the times at which the rooms come free. Reuse
// the room that is free soonest if it is ready; otherwise add one. O(N log N) time, O(N) memory.
export function solution(meetings: number[][]): number {
  const freeAt = new MinHeap();
  for (const [start, end] of meetings.toSorted((a, b) => a[0] - b[0])) {
    if (freeAt.smallest <= start) freeAt.replaceSmallest(end);
    else freeAt.push(end);
  }
  return freeAt.size;
}

/** A binary heap: no item is smaller than its parent, so the smallest is at the root. */
class MinHeap {
  readonly #items: number[] = [];

  get size(): number {
    return this.#items.length;
  }

  /** The smallest item, or infinity if there is none. */
  get smallest(): number {
    return this.#itemAt(0);
  }

  push(item: number): void {
    let at = this.size;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (this.#items[parent] <= item) break;
      this.#items[at] = this.#items[parent];
      at = parent;
    }
    this.#items[at] = item;
  }

  /** Takes out the smallest item and puts `item` in. The heap must not be empty. */
  replaceSmallest(item: number): void {
    let at = 0;
    let child = this.#smallerChild(at);
    while (this.#itemAt(child) < item) {
      this.#items[at] = this.#items[child];
      at = child;
      child = this.#smallerChild(at);
    }
    this.#items[at] = item;
  }

  #smallerChild(parent: number): number {
    const left = 2 * parent + 1;
    return this.#itemAt(left + 1) < this.#itemAt(left) ? left + 1 : left;
  }

  #itemAt(at: number): number {
    return this.#items[at] ?? Infinity;
  }
}
