// TLE: The board is searched afresh for each word. Put the words in a trie, and search it once.
export function findWords(board: string[][], words: string[]): string[] {
  function traces(rest: string, row: number, column: number): boolean {
    if (rest === "") return true;
    if (board[row]?.[column] !== rest[0]) return false;
    board[row][column] = "#";
    const isTraced = [[1, 0], [0, 1], [-1, 0], [0, -1]]
      .some(([down, right]) => traces(rest.slice(1), row + down, column + right));
    board[row][column] = rest[0];
    return isTraced;
  }
  return words.filter((word) =>
    board.some((letters, row) => letters.some((_, column) => traces(word, row, column)))
  );
}
