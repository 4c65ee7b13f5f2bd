// TLE: An island is measured again from each of its cells; keep cells marked between searches.
export function maxAreaOfIsland(grid: number[][]): number {
  let largest = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) {
      const seen = grid.map((cells) => cells.map(() => false));
      const area = (r: number, c: number): number => {
        if (grid[r]?.[c] !== 1 || seen[r][c]) return 0;
        seen[r][c] = true;
        return 1 + area(r - 1, c) + area(r + 1, c) + area(r, c - 1) + area(r, c + 1);
      };
      largest = Math.max(largest, area(row, column));
    }
  }
  return largest;
}
