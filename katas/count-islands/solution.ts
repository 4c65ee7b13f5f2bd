// Scan the grid. Land that is still there is a new island: count it, and flood all of it.
// O(rows × columns) time and space.
const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

export function numIslands(grid: string[][]): number {
  let islands = 0;
  for (const [row, squares] of grid.entries()) {
    for (const column of squares.keys()) {
      if (squares[column] !== "1") continue;
      islands++;
      flood(grid, [row, column]);
    }
  }
  return islands;
}

/** Turns an island into water, without recursion, since it may cover the whole grid. */
function flood(grid: string[][], start: number[]): void {
  const reached = [start];
  for (const [row, column] of reached) {
    if (grid[row]?.[column] !== "1") continue;
    grid[row][column] = "0";
    for (const [down, right] of STEPS) reached.push([row + down, column + right]);
  }
}

/** The same, for the characters that a program reads. */
export function solution(chart: string[][]): number {
  return numIslands(chart.map((row) => row.map((square) => square === "#" ? "1" : "0")));
}
