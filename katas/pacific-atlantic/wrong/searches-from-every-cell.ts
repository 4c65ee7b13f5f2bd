// TLE: A fresh search from every cell crosses the same level ground again and again.
export function pacificAtlantic(heights: number[][]): number[][] {
  const [rows, columns] = [heights.length, heights[0].length];
  const cells = heights.flatMap((line, row) => line.map((_, column) => [row, column]));
  return cells.filter((start) => {
    const wet = new Uint8Array(rows * columns);
    let [pacific, atlantic] = [false, false];
    const pending = [start];
    while (pending.length > 0 && !(pacific && atlantic)) {
      const [row, column] = pending.pop()!;
      if (wet[row * columns + column]) continue;
      wet[row * columns + column] = 1;
      pacific ||= row === 0 || column === 0;
      atlantic ||= row === rows - 1 || column === columns - 1;
      const sides = [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]];
      pending.push(...sides.filter(([r, c]) => heights[r]?.[c] <= heights[row][column]));
    }
    return pacific && atlantic;
  });
}
