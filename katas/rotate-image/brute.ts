// Reads each column upwards into a second matrix, and copies that back. O(n²) time and space.
export function rotate(matrix: number[][]): void {
  const turned = matrix.map((_, column) => matrix.map((cells) => cells[column]).reverse());
  matrix.splice(0, matrix.length, ...turned);
}
