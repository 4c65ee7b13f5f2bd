// Lowers each room to one more than its best neighbour, once for each cell. O((mn)²) time.
export function wallsAndGates(rooms: number[][]): void {
  for (let round = rooms.flat().length; round > 0; round--) {
    for (const [row, line] of rooms.entries()) {
      for (const column of line.keys()) {
        const sides = [
          line[column - 1],
          line[column + 1],
          rooms[row - 1]?.[column],
          rooms[row + 1]?.[column],
        ];
        for (const side of sides) if (side >= 0) line[column] = Math.min(line[column], side + 1);
      }
    }
  }
}
