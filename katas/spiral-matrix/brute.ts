// Takes off the top row, and turns the rest anticlockwise. O(m · n · (m + n)) time.
export function spiralOrder([top, ...rest]: number[][]): number[] {
  if (rest.length === 0) return top;
  return [...top, ...spiralOrder(top.map((_, column) => rest.map((row) => row[column])).reverse())];
}
