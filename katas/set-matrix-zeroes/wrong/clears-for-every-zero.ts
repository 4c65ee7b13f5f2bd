// TLE: The same row or column is cleared again for each zero in it. Mark them, and clear each once.
export function setZeroes(matrix: number[][]): void {
  for (const [row, cells] of structuredClone(matrix).entries()) {
    for (const [column, value] of cells.entries()) {
      if (value !== 0) continue;
      matrix[row].fill(0);
      matrix.forEach((other) => other[column] = 0);
    }
  }
}
