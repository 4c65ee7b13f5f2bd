import { Reader, type ValidateArgs } from "@judge";

export function validate({ input, group }: ValidateArgs): void {
  // convert.ts says why a case with an empty word has a "-" before both.
  const hasEmptyWord = group === "customary" && /^-$/m.test(input);
  const pattern = hasEmptyWord ? /-[a-z]*/ : /[a-z]{1,1500}/;
  const read = new Reader(input);
  read.word("the word shown", pattern);
  read.endLine();
  read.word("the word wanted", pattern);
  read.end();
}
