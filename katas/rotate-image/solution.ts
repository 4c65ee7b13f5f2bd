// A quarter turn is two reflections: in the main diagonal, and then from left to right.
// O(n²) time, O(1) space.
export function rotate(matrix: number[][]): void {
  for (let row = 0; row < matrix.length; row++) {
    for (let column = 0; column < row; column++) {
      [matrix[row][column], matrix[column][row]] = [matrix[column][row], matrix[row][column]];
    }
  }
  for (const cells of matrix) cells.reverse();
}
