/**
 * Scan the chart. Land that is still there is a new island: count it, and flood all of it.
 * Time and memory O(rows × columns).
 */
const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

export function solution(chart: string[][]): number {
  let islands = 0;
  for (const [row, squares] of chart.entries()) {
    for (const column of squares.keys()) {
      if (squares[column] !== "#") continue;
      islands++;
      flood(chart, [row, column]);
    }
  }
  return islands;
}

/** Turns an island into water, without recursion, since it may have 250,000 squares. */
function flood(chart: string[][], start: number[]): void {
  const reached = [start];
  for (const [row, column] of reached) {
    if (chart[row]?.[column] !== "#") continue;
    chart[row][column] = ".";
    for (const [down, right] of STEPS) {
      if (chart[row + down]?.[column + right] === "#") reached.push([row + down, column + right]);
    }
  }
}
