// TLE: The whole grid is scanned every minute, though only the newly rotten oranges matter.
export function orangesRotting(grid: number[][]): number {
  for (let minutes = 0;; minutes++) {
    const rotting: number[][] = [];
    let fresh = 0;
    for (let row = 0; row < grid.length; row++) {
      for (let column = 0; column < grid[0].length; column++) {
        if (grid[row][column] !== 1) continue;
        fresh++;
        const touches = grid[row][column - 1] === 2 || grid[row][column + 1] === 2 ||
          grid[row - 1]?.[column] === 2 || grid[row + 1]?.[column] === 2;
        if (touches) rotting.push([row, column]);
      }
    }
    if (rotting.length === 0) return fresh === 0 ? minutes : -1;
    for (const [row, column] of rotting) grid[row][column] = 2;
  }
}
