// Redraws the whole grid for each minute. O((mn)²) time.
export function orangesRotting(grid: number[][]): number {
  for (let minutes = 0; minutes <= grid.flat().length; minutes++) {
    if (!grid.flat().includes(1)) return minutes;
    grid = grid.map((line, row) =>
      line.map((cell, column) => {
        const sides = [
          line[column - 1],
          line[column + 1],
          grid[row - 1]?.[column],
          grid[row + 1]?.[column],
        ];
        return cell === 1 && sides.includes(2) ? 2 : cell;
      })
    );
  }
  return -1;
}
