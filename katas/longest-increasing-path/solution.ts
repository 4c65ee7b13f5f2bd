// A depth-first search that remembers the longest path from each cell. O(m · n) time and space.
export function longestIncreasingPath(matrix: number[][]): number {
  const lengths = matrix.map((values) => values.map(() => 0));

  function longestFrom(row: number, column: number): number {
    if (lengths[row][column] > 0) return lengths[row][column];
    let onward = 0;
    for (
      const [r, c] of [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]]
    ) {
      // Outside the grid the value is undefined, and the comparison is false.
      if (matrix[r]?.[c] > matrix[row][column]) onward = Math.max(onward, longestFrom(r, c));
    }
    lengths[row][column] = onward + 1;
    return lengths[row][column];
  }

  let longest = 0;
  for (const [row, values] of matrix.entries()) {
    for (const column of values.keys()) longest = Math.max(longest, longestFrom(row, column));
  }
  return longest;
}
