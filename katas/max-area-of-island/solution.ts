// Flood-fills each island once, sinking its cells as they are counted. O(mn) time and space.
export function maxAreaOfIsland(grid: number[][]): number {
  function sink(row: number, column: number): number {
    if (grid[row]?.[column] !== 1) return 0;
    grid[row][column] = 0;
    const upAndDown = sink(row - 1, column) + sink(row + 1, column);
    const sideways = sink(row, column - 1) + sink(row, column + 1);
    return 1 + upAndDown + sideways;
  }

  let largest = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) {
      largest = Math.max(largest, sink(row, column));
    }
  }
  return largest;
}
