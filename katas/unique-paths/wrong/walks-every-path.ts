// TLE: Plain recursion makes a call for every path. Remember the count for each cell.
export function uniquePaths(m: number, n: number): number {
  return m === 1 || n === 1 ? 1 : uniquePaths(m - 1, n) + uniquePaths(m, n - 1);
}
