// TLE: Searching a list of visited squares is slow; mark them in a grid or keep them in a set.
export function solution(chart: string[][]): number {
  const columns = chart[0].length;
  const visited: number[] = [];
  const isNewLand = (row: number, column: number): boolean =>
    chart[row]?.[column] === "#" && !visited.includes(row * columns + column);
  let islands = 0;
  for (const startRow of chart.keys()) {
    for (let startColumn = 0; startColumn < columns; startColumn++) {
      if (!isNewLand(startRow, startColumn)) continue;
      islands++;
      const reached = [[startRow, startColumn]];
      for (const [row, column] of reached) {
        if (!isNewLand(row, column)) continue;
        visited.push(row * columns + column);
        reached.push([row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]);
      }
    }
  }
  return islands;
}
