// Keeps the cells at which a path of each length can end, until there are none.
export function longestIncreasingPath(matrix: number[][]): number {
  const cells = matrix.flatMap((values, row) =>
    values.map((value, column) => ({ row, column, value }))
  );
  let length = 0;
  for (let ends = cells; ends.length > 0; length++) {
    ends = cells.filter(({ row, column, value }) =>
      ends.some((end) =>
        Math.abs(end.row - row) + Math.abs(end.column - column) === 1 && end.value < value
      )
    );
  }
  return length;
}
