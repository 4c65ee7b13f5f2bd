// Looks along each cell's row and column in a copy. O(m · n · (m + n)) time.
export function setZeroes(matrix: number[][]): void {
  const original = structuredClone(matrix);
  for (const [row, cells] of original.entries()) {
    for (const column of cells.keys()) {
      if (cells.includes(0) || original.some((other) => other[column] === 0)) {
        matrix[row][column] = 0;
      }
    }
  }
}
