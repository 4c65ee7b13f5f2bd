// Gives each land cell a label, and merges the labels of every two that share a side. O((mn)³) time.
export function maxAreaOfIsland(grid: number[][]): number {
  const land = grid.flatMap((cells, row) =>
    cells.flatMap((cell, column) => cell === 1 ? [{ row, column }] : [])
  );
  let labels = land.map((_, at) => at);
  for (const [i, a] of land.entries()) {
    for (const [j, b] of land.entries()) {
      if (Math.abs(a.row - b.row) + Math.abs(a.column - b.column) !== 1) continue;
      labels = labels.map((label) => label === labels[i] ? labels[j] : label);
    }
  }
  return Math.max(0, ...labels.map((label) => labels.filter((other) => other === label).length));
}
