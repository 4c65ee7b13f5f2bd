// Lists every path that spells each word, one letter at a time.
export function findWords(board: string[][], words: string[]): string[] {
  const cells = board.flatMap((letters, row) =>
    letters.map((letter, column) => ({ row, column, letter }))
  );
  return words.filter((word) => {
    let paths = cells.filter(({ letter }) => letter === word[0]).map((cell) => [cell]);
    for (const letter of word.slice(1)) {
      paths = paths.flatMap((path) =>
        cells.filter((cell) =>
          cell.letter === letter && !path.includes(cell) &&
          Math.abs(cell.row - path[0].row) + Math.abs(cell.column - path[0].column) === 1
        ).map((cell) => [cell, ...path])
      );
    }
    return paths.length > 0;
  });
}
