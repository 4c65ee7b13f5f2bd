// Lists all nⁿ boards with one queen in each row, and tests every pair of queens.
export function solveNQueens(n: number): string[][] {
  const columns = [...Array(n).keys()];
  let boards: number[][] = [[]];
  for (const _ of columns) {
    boards = boards.flatMap((board) => columns.map((next) => [...board, next]));
  }
  const isPeaceful = (board: number[]): boolean =>
    board.every((a, i) => board.slice(0, i).every((b, j) => a !== b && Math.abs(a - b) !== i - j));
  return boards.filter(isPeaceful)
    .map((board) => board.map((queen) => columns.map((at) => at === queen ? "Q" : ".").join("")));
}
