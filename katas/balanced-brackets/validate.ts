import { ensure, Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const brackets = read.word("the line of brackets", /[()[\]{}]+/);
  read.end();
  ensure(brackets.length <= 500_000, "the line must have at most 500000 characters");
}
