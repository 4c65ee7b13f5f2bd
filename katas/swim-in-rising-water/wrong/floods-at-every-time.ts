// TLE: Flooding the grid afresh at every time takes O(n⁴) time. Go on from where the water stopped.
export function swimInWater(grid: number[][]): number {
  for (let time = 0;; time++) {
    const isOpen = grid.map((heights) => heights.map((height) => height <= time));
    const waiting = [[0, 0]];
    for (const [row, column] of waiting) {
      if (!isOpen[row]?.[column]) continue;
      if (row + column === 2 * grid.length - 2) return time;
      isOpen[row][column] = false;
      waiting.push([row + 1, column], [row, column + 1], [row - 1, column], [row, column - 1]);
    }
  }
}
