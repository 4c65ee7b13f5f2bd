// WA: Rows and columns are cleared during the search, so the new zeros clear more of them.
export function setZeroes(matrix: number[][]): void {
  const cleared = new Set<number>();
  for (const cells of matrix) {
    for (const [column, value] of cells.entries()) {
      if (value !== 0) continue;
      cells.fill(0);
      if (!cleared.has(column)) matrix.forEach((other) => other[column] = 0);
      cleared.add(column);
    }
  }
}
