// TLE: Each cell looks for the border by itself, so a long region is walked once for every cell.
export function solve(board: string[][]): void {
  const columns = board[0].length;
  const escapes = (row: number, column: number, seen: Set<number>): boolean => {
    if (board[row]?.[column] === undefined) return true;
    if (board[row][column] === "X" || seen.has(row * columns + column)) return false;
    seen.add(row * columns + column);
    return escapes(row + 1, column, seen) || escapes(row - 1, column, seen) ||
      escapes(row, column + 1, seen) || escapes(row, column - 1, seen);
  };
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < columns; column++) {
      if (!escapes(row, column, new Set())) board[row][column] = "X";
    }
  }
}
