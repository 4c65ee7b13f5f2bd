// Dijkstra's algorithm: a heap hands out arrivals in order of time, and only the first at each node
// is passed on. O(n + m log m) time, O(n + m) space.
export function networkDelayTime(times: number[][], n: number, k: number): number {
  const linksFrom = Map.groupBy(times, ([from]) => from);
  const reached = new Set<number>();
  const arrivals = new MinHeap();
  arrivals.push([0, k]);
  for (let arrival = arrivals.pop(); arrival; arrival = arrivals.pop()) {
    const [time, node] = arrival;
    if (reached.has(node)) continue;
    reached.add(node);
    if (reached.size === n) return time;
    for (const [, to, delay] of linksFrom.get(node) ?? []) arrivals.push([time + delay, to]);
  }
  return -1;
}

/** A binary heap that hands out the entry with the smallest first number. */
class MinHeap {
  readonly #entries: number[][] = [];

  push(entry: number[]): void {
    const entries = this.#entries;
    let at = entries.length;
    while (at > 0 && entry[0] < entries[(at - 1) >> 1][0]) {
      entries[at] = entries[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    entries[at] = entry;
  }

  pop(): number[] | undefined {
    const entries = this.#entries;
    const smallest = entries[0];
    const last = entries.pop()!;
    if (entries.length === 0) return smallest;
    let at = 0;
    for (let child = 1; child < entries.length; child = 2 * at + 1) {
      if (child + 1 < entries.length && entries[child + 1][0] < entries[child][0]) child++;
      if (last[0] <= entries[child][0]) break;
      entries[at] = entries[child];
      at = child;
    }
    entries[at] = last;
    return smallest;
  }
}
