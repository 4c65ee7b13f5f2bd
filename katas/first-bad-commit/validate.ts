import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const commits = read.int("N", 1, 1e9);
  read.int("the first bad commit", 0, commits);
  read.end();
}
