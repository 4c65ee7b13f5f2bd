// WA: A target that starts a row is sought in the row above. Compare with <=, not <.
export function searchMatrix(matrix: number[][], target: number): boolean {
  return (matrix.findLast((row) => row[0] < target) ?? matrix[0]).includes(target);
}
