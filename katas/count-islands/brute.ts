/** Gives each land square its own label, and merges the labels of every pair of neighbours. */
export function solution(chart: string[][]): number {
  const land = chart.flatMap((squares, row) =>
    squares.flatMap((square, column) => square === "#" ? [{ row, column }] : [])
  );
  let labels = [...land.keys()];
  for (const [i, one] of land.entries()) {
    for (const [j, other] of land.entries()) {
      if (Math.abs(one.row - other.row) + Math.abs(one.column - other.column) !== 1) continue;
      labels = labels.map((label) => label === labels[j] ? labels[i] : label);
    }
  }
  return new Set(labels).size;
}
