/** Lists every way to give the rows different columns, and tests each against the rules. */
export function solution(board: string[][]): number[] {
  const isValid = (columns: number[]): boolean =>
    columns.every((column, row) =>
      board[row][column] !== "#" &&
      board[row].every((square, other) => square !== "Q" || other === column) &&
      columns.slice(0, row).every((other, above) => Math.abs(other - column) !== row - above)
    );
  return permutations([...board.keys()]).findLast(isValid)?.map((column) => column + 1) ?? [-1];
}

function permutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest])
  );
}
