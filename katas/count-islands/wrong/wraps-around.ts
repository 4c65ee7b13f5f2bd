// WA: An index of -1 wraps around, and joins land on opposite edges of the chart.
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

function flood(chart: string[][], start: number[]): void {
  const reached = [start];
  for (const [row, column] of reached) {
    if (chart[row]?.[column] !== "#") continue;
    chart[row][column] = ".";
    for (const [down, right] of STEPS) {
      const nextRow = row + down < 0 ? chart.length - 1 : row + down;
      const nextColumn = column + right < 0 ? chart[0].length - 1 : column + right;
      if (chart[nextRow]?.[nextColumn] === "#") reached.push([nextRow, nextColumn]);
    }
  }
}
