// The pool round the start always spreads into the lowest cell on its shore. The highest cell that
// it takes before the end is the answer. O(n² log n) time, O(n²) space.
export function swimInWater(grid: number[][]): number {
  const last = grid.length - 1;
  const isNew = grid.map((heights) => heights.map(() => true));
  const shore = new MinHeap();
  function discover(row: number, column: number): void {
    if (!isNew[row]?.[column]) return;
    isNew[row][column] = false;
    shore.push([grid[row][column], row, column]);
  }
  discover(0, 0);
  for (let level = 0;;) {
    const [height, row, column] = shore.pop()!;
    level = Math.max(level, height);
    if (row === last && column === last) return level;
    discover(row - 1, column);
    discover(row + 1, column);
    discover(row, column - 1);
    discover(row, column + 1);
  }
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
