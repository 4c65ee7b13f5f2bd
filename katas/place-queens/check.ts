import { type CheckArgs, type CheckResult, ensure, Reader } from "@judge";

export function check({ input, expected, actual }: CheckArgs): CheckResult {
  const hasSeating = expected.trim() !== "-1";
  if (actual.trim() === "-1") return !hasSeating || "got -1, but the queens can be seated";
  const [, ...board] = input.trim().split(/\s+/);
  const read = new Reader(actual, { anyLayout: true });
  const columns = board.map((_, row) => read.int(`the column in row ${row + 1}`, 1, board.length));
  read.end();

  for (const [row, column] of columns.entries()) {
    const early = board[row].indexOf("Q") + 1;
    ensure(
      early === 0 || early === column,
      `the queen in row ${row + 1} must stay in column ${early}`,
    );
    ensure(board[row][column - 1] !== "#", `row ${row + 1}, column ${column} is a flower bed`);
    for (const [above, other] of columns.slice(0, row).entries()) {
      const queens = `the queens in rows ${above + 1} and ${row + 1}`;
      ensure(other !== column, `${queens} share a column`);
      ensure(Math.abs(other - column) !== row - above, `${queens} share a diagonal`);
    }
  }
  if (!hasSeating) throw new Error("the seating is valid, but the expected output is -1");
  return true;
}
