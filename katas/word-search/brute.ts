// Lists every path that is as long as the word, and only then reads its letters. Exponential time.
export function exist(board: string[][], word: string): boolean {
  const cells = board.flatMap((line, row) =>
    line.map((letter, column) => ({ row, column, letter }))
  );
  let paths = cells.map((cell) => [cell]);
  for (let length = 1; length < word.length; length++) {
    paths = paths.flatMap((path) => {
      const { row, column } = path.at(-1)!;
      return cells
        .filter((cell) => Math.abs(cell.row - row) + Math.abs(cell.column - column) === 1)
        .filter((cell) => !path.includes(cell))
        .map((cell) => [...path, cell]);
    });
  }
  return paths.some((path) => path.map(({ letter }) => letter).join("") === word);
}
