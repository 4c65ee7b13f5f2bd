// TLE: Each gate has its own search of the whole grid, where one search from all of them would do.
export function wallsAndGates(rooms: number[][]): void {
  const cells = rooms.flatMap((line, row) => line.map((_, column) => [row, column]));
  for (const gate of cells.filter(([row, column]) => rooms[row][column] === 0)) {
    const seen = rooms.map((line) => line.map((cell) => cell <= 0));
    const queue = [[...gate, 0]];
    for (const [row, column, steps] of queue) {
      rooms[row][column] = Math.min(rooms[row][column], steps);
      const sides = [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]];
      for (const [r, c] of sides) {
        if (seen[r]?.[c] !== false) continue;
        seen[r][c] = true;
        queue.push([r, c, steps + 1]);
      }
    }
  }
}
