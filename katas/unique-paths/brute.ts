// Walks every path. Exponential time.
export function uniquePaths(m: number, n: number): number {
  const walk = (row: number, column: number): number => {
    if (row > m || column > n) return 0;
    return row === m && column === n ? 1 : walk(row + 1, column) + walk(row, column + 1);
  };
  return walk(1, 1);
}
