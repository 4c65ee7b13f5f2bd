// Looks at every cell. O(m · n) time.
export function searchMatrix(matrix: number[][], target: number): boolean {
  return matrix.flat().includes(target);
}
