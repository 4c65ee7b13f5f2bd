// Climbs inland from each ocean, and keeps the cells that both climbs reach. O(mn) time and space.
export function pacificAtlantic(heights: number[][]): number[][] {
  const cells = heights.flatMap((line, row) => line.map((_, column) => [row, column]));

  function drainingTo(shoreRow: number, shoreColumn: number): boolean[][] {
    const drains = heights.map((line) => line.map(() => false));
    const queue = cells.filter(([row, column]) => row === shoreRow || column === shoreColumn);
    for (const [row, column] of queue) drains[row][column] = true;
    for (const [row, column] of queue) {
      const sides = [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]];
      for (const [r, c] of sides) {
        if (drains[r]?.[c] === false && heights[r][c] >= heights[row][column]) {
          drains[r][c] = true;
          queue.push([r, c]);
        }
      }
    }
    return drains;
  }

  const pacific = drainingTo(0, 0);
  const atlantic = drainingTo(heights.length - 1, heights[0].length - 1);
  return cells.filter(([row, column]) => pacific[row][column] && atlantic[row][column]);
}
