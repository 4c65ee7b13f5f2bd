import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  read.word("the word shown", /[a-z]{1,1500}/);
  read.endLine();
  read.word("the word wanted", /[a-z]{1,1500}/);
  read.end();
}
