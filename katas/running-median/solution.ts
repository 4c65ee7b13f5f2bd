// Keep the colder half of the readings in one heap and the warmer half in another, with the two
// middle readings on top. The colder half holds the odd one out, so its top is the median.
// O(N log N) time, O(N) memory.
export function solution(readings: number[]): number[] {
  // The colder half is stored negated, which brings its warmest reading to the top.
  const colder = new MinHeap();
  const warmer = new MinHeap();
  return readings.map((reading) => {
    // The reading passes through the other half, which gives up whatever is nearest the middle.
    if (colder.size === warmer.size) colder.push(-passThrough(warmer, reading));
    else warmer.push(-passThrough(colder, -reading));
    return -colder.smallest;
  });
}

/** Adds `item` to the heap, then takes out the smallest and returns it. */
function passThrough(heap: MinHeap, item: number): number {
  const { smallest } = heap;
  if (item <= smallest) return item;
  heap.replaceSmallest(item);
  return smallest;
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
