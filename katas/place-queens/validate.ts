import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 12);
  const taken = new Set<string>();
  for (let row = 0; row < n; row++) {
    read.endLine();
    const squares = read.word("a row", new RegExp(`[.#Q]{${n}}`));
    for (const { index: column } of squares.matchAll(/Q/g)) {
      for (
        const line of [
          `row ${row}`,
          `column ${column}`,
          `rising ${row + column}`,
          `falling ${row - column}`,
        ]
      ) {
        if (taken.has(line)) read.reject("two queens share a row, a column or a diagonal");
        taken.add(line);
      }
    }
  }
  read.end();
}
