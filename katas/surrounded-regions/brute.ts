// Asks of each cell whether a path of O cells leads from it off the board. O((mn)²) time.
export function solve(board: string[][]): void {
  const escapes = (row: number, column: number, seen: Set<string>): boolean => {
    if (board[row]?.[column] === undefined) return true;
    if (board[row][column] === "X" || seen.has(`${row},${column}`)) return false;
    seen.add(`${row},${column}`);
    return [-1, 1].some((step) =>
      escapes(row + step, column, seen) || escapes(row, column + step, seen)
    );
  };
  const letters = board.map((cells, row) =>
    cells.map((_, column) => escapes(row, column, new Set()) ? "O" : "X")
  );
  letters.forEach((cells, row) => board[row] = cells);
}
