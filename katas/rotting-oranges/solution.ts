// A breadth-first search from all the rotten oranges, a layer a minute. O(mn) time and space.
const FRESH = 1;
const ROTTEN = 2;

export function orangesRotting(grid: number[][]): number {
  const cells = grid.flatMap((line, row) => line.map((_, column) => [row, column]));
  let fresh = cells.filter(([row, column]) => grid[row][column] === FRESH).length;
  let spreading = cells.filter(([row, column]) => grid[row][column] === ROTTEN);
  let minutes = 0;
  while (fresh > 0 && spreading.length > 0) {
    const newlyRotten: number[][] = [];
    for (const [row, column] of spreading) {
      const sides = [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]];
      for (const [r, c] of sides) {
        if (grid[r]?.[c] !== FRESH) continue;
        grid[r][c] = ROTTEN;
        newlyRotten.push([r, c]);
      }
    }
    fresh -= newlyRotten.length;
    spreading = newlyRotten;
    minutes++;
  }
  return fresh === 0 ? minutes : -1;
}
