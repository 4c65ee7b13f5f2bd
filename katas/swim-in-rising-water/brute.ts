// Floods the grid afresh at every time. O(n⁴) time.
export function swimInWater(grid: number[][]): number {
  for (let time = 0;; time++) {
    const isOpen = grid.map((heights) => heights.map((height) => height <= time));
    const reachesEnd = (row: number, column: number): boolean => {
      if (!isOpen[row]?.[column]) return false;
      isOpen[row][column] = false;
      return row + column === 2 * grid.length - 2 || reachesEnd(row + 1, column) ||
        reachesEnd(row, column + 1) || reachesEnd(row - 1, column) || reachesEnd(row, column - 1);
    };
    if (reachesEnd(0, 0)) return time;
  }
}
