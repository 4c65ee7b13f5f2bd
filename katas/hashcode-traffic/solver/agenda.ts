/** Above the number of any crossing. */
const SCALE = 2 ** 20;

/** Crossings to look at, earliest first: a binary heap. */
export class Agenda {
  size = 0;
  #keys = new Float64Array(1024);

  add(crossing: number, time: number): void {
    if (this.size === this.#keys.length) {
      const longer = new Float64Array(2 * this.size);
      longer.set(this.#keys);
      this.#keys = longer;
    }
    const keys = this.#keys;
    const key = time * SCALE + crossing;
    let at = this.size++;
    for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) keys[at] = keys[(at - 1) >> 1];
    keys[at] = key;
  }

  take(): number {
    const keys = this.#keys;
    const first = keys[0];
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    for (let child = 1; child < size; at = child, child = 2 * at + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[at] = keys[child];
    }
    keys[at] = key;
    return first & (SCALE - 1);
  }
}
