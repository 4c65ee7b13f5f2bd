// Follows the rain downhill from each cell. O((mn)²) time.
export function pacificAtlantic(heights: number[][]): number[][] {
  const [rows, columns] = [heights.length, heights[0].length];
  const cells = heights.flatMap((line, row) => line.map((_, column) => [row, column]));
  return cells.filter(([row, column]) => {
    const [wet, oceans] = [new Set<number>(), new Set<string>()];
    const flow = (r: number, c: number, from: number): void => {
      if (r < 0 || c < 0) oceans.add("Pacific");
      else if (r === rows || c === columns) oceans.add("Atlantic");
      else if (heights[r][c] <= from && !wet.has(r * columns + c)) {
        wet.add(r * columns + c);
        for (const step of [-1, 1]) {
          flow(r + step, c, heights[r][c]);
          flow(r, c + step, heights[r][c]);
        }
      }
    };
    flow(row, column, Infinity);
    return oceans.size === 2;
  });
}
