// Four edges enclose what is unread. Each side is read in turn, and its edge moves inwards.
// O(m · n) time, and O(1) space beside the result.
export function spiralOrder(matrix: number[][]): number[] {
  const spiral: number[] = [];
  let [top, bottom, left, right] = [0, matrix.length - 1, 0, matrix[0].length - 1];
  while (top <= bottom && left <= right) {
    for (let column = left; column <= right; column++) spiral.push(matrix[top][column]);
    top++;
    for (let row = top; row <= bottom; row++) spiral.push(matrix[row][right]);
    right--;
    if (top > bottom || left > right) break;
    for (let column = right; column >= left; column--) spiral.push(matrix[bottom][column]);
    bottom--;
    for (let row = bottom; row >= top; row--) spiral.push(matrix[row][left]);
    left++;
  }
  return spiral;
}
