// Backtracking, a row at a time, with sets of the lines that are taken.
// O(n n!) time, O(n) extra space.
export function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = [];
  const [columns, falling, rising] = [new Set<number>(), new Set<number>(), new Set<number>()];

  function place(row: number): void {
    if (row === n) {
      boards.push(queens.map((column) => `${".".repeat(column)}Q`.padEnd(n, ".")));
      return;
    }
    for (let column = 0; column < n; column++) {
      if (columns.has(column) || falling.has(row - column) || rising.has(row + column)) continue;
      queens.push(column);
      columns.add(column);
      falling.add(row - column);
      rising.add(row + column);
      place(row + 1);
      queens.pop();
      columns.delete(column);
      falling.delete(row - column);
      rising.delete(row + column);
    }
  }

  place(0);
  return boards;
}
