// TLE: Diagonals are tested only once the board is full, so all n! orders of the columns are built.
export function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const isPeaceful = (queens: number[]): boolean =>
    queens.every((a, i) => queens.every((b, j) => j >= i || Math.abs(a - b) !== i - j));
  const extend = (queens: number[]): void => {
    if (queens.length === n && isPeaceful(queens)) {
      boards.push(queens.map((column) => `${".".repeat(column)}Q`.padEnd(n, ".")));
    }
    for (let column = 0; column < n; column++) {
      if (!queens.includes(column)) extend([...queens, column]);
    }
  };
  extend([]);
  return boards;
}
