// One breadth-first search from all the gates at once. O(mn) time and space.
const GATE = 0;
const EMPTY = 2147483647;

export function wallsAndGates(rooms: number[][]): void {
  const cells = rooms.flatMap((line, row) => line.map((_, column) => [row, column]));
  const queue = cells.filter(([row, column]) => rooms[row][column] === GATE);
  // The loop also visits the cells that are pushed meanwhile.
  for (const [row, column] of queue) {
    const sides = [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]];
    for (const [r, c] of sides) {
      if (rooms[r]?.[c] !== EMPTY) continue;
      rooms[r][c] = rooms[row][column] + 1;
      queue.push([r, c]);
    }
  }
}
