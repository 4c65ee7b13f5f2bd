// Backtracking from each cell, hiding the cells of the current path.
// O(mn 3^L) time and O(L) space, for a word of L letters.
const HIDDEN = "#";

export function exist(board: string[][], word: string): boolean {
  function spells(row: number, column: number, at: number): boolean {
    if (board[row]?.[column] !== word[at]) return false;
    if (at === word.length - 1) return true;
    board[row][column] = HIDDEN;
    const sides = [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]];
    const isFound = sides.some(([r, c]) => spells(r, c, at + 1));
    board[row][column] = word[at];
    return isFound;
  }

  return board.some((cells, row) => cells.some((_, column) => spells(row, column, 0)));
}
