// Marks the regions that touch the border as safe, then captures the rest. O(mn) time and space.
const SAFE = "S";

export function solve(board: string[][]): void {
  function rescue(row: number, column: number): void {
    if (board[row]?.[column] !== "O") return;
    board[row][column] = SAFE;
    for (const step of [-1, 1]) {
      rescue(row + step, column);
      rescue(row, column + step);
    }
  }

  const [rows, columns] = [board.length, board[0].length];
  for (let row = 0; row < rows; row++) {
    rescue(row, 0);
    rescue(row, columns - 1);
  }
  for (let column = 0; column < columns; column++) {
    rescue(0, column);
    rescue(rows - 1, column);
  }
  for (const cells of board) {
    cells.forEach((cell, column) => cells[column] = cell === SAFE ? "O" : "X");
  }
}
