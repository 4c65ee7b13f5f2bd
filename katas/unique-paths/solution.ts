// The paths to a cell are those to the cell above plus those to the cell on its left.
// O(m · n) time and O(n) space.
export function uniquePaths(m: number, n: number): number {
  const paths = new Array<number>(n).fill(1);
  for (let row = 1; row < m; row++) {
    for (let column = 1; column < n; column++) paths[column] += paths[column - 1];
  }
  return paths[n - 1];
}
