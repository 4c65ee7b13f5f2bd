// Compares every pair of cells. O(n⁴) time.
export function isValidSudoku(board: string[][]): boolean {
  const cells = board.flatMap((digits, y) => digits.map((digit, x) => ({ digit, x, y })))
    .filter(({ digit }) => digit !== ".");
  const inOneBand = (one: number, other: number): boolean => one - one % 3 === other - other % 3;
  return !cells.some((a) =>
    cells.some((b) =>
      a !== b && a.digit === b.digit &&
      (a.x === b.x || a.y === b.y || inOneBand(a.x, b.x) && inOneBand(a.y, b.y))
    )
  );
}
