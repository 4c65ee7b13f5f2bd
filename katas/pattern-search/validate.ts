import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  for (const name of ["the song", "the phrase"]) {
    const { length } = read.word(name, /[a-z]+/);
    if (length > 1_000_000) read.reject(`${name} must have at most 1000000 letters, not ${length}`);
    read.endLine();
  }
  read.end();
}
