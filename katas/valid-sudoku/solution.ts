// One pass, with a set of digits for each row, column and box. O(n²) time and space for a side of
// n, which is 9.
export function isValidSudoku(board: string[][]): boolean {
  const [rows, columns, boxes] = Array.from(
    { length: 3 },
    () => board.map(() => new Set<string>()),
  );
  for (const [row, cells] of board.entries()) {
    for (const [column, digit] of cells.entries()) {
      if (digit === ".") continue;
      const box = 3 * Math.floor(row / 3) + Math.floor(column / 3);
      for (const seen of [rows[row], columns[column], boxes[box]]) {
        if (seen.has(digit)) return false;
        seen.add(digit);
      }
    }
  }
  return true;
}
