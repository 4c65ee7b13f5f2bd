// Always runs the ready letter with the most tasks left; the others wait in a queue.
// O(t log 26) time for t tasks, O(26) space.
export function leastInterval(tasks: string[], n: number): number {
  const counts = new Map<string, number>();
  for (const task of tasks) counts.set(task, (counts.get(task) ?? 0) + 1);
  const ready = new Heap<number>((a, b) => a > b);
  for (const count of counts.values()) ready.push(count);
  const cooling: { left: number; readyAt: number }[] = [];
  let time = 0;
  while (ready.size > 0 || cooling.length > 0) {
    if (ready.size === 0) time = cooling[0].readyAt;
    if (cooling[0]?.readyAt === time) ready.push(cooling.shift()!.left);
    const left = ready.pop() - 1;
    time++;
    if (left > 0) cooling.push({ left, readyAt: time + n });
  }
  return time;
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
