import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const rows = read.int("ROWS", 1, 500);
  const columns = read.int("COLUMNS", 1, 500);
  const rowPattern = new RegExp(`[#.]{${columns}}`);
  for (let row = 0; row < rows; row++) {
    read.endLine();
    read.word("a row", rowPattern);
  }
  read.end();
}
