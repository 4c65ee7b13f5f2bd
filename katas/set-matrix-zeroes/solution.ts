// The top row records which columns to clear, and one flag records its own fate. Each other row can
// be cleared as soon as it has been read. O(m · n) time, O(1) space.
export function setZeroes(matrix: number[][]): void {
  const top = matrix[0];
  const topHadZero = top.includes(0);
  for (let row = 1; row < matrix.length; row++) {
    for (const [column, value] of matrix[row].entries()) {
      if (value === 0) top[column] = 0;
    }
    if (matrix[row].includes(0)) matrix[row].fill(0);
  }
  for (const [column, mark] of top.entries()) {
    if (mark === 0) matrix.forEach((cells) => cells[column] = 0);
  }
  if (topHadZero) top.fill(0);
}
