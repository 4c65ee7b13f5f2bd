import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const counts = { name: read.int("N", 1, 50_000), prefix: read.int("Q", 1, 50_000) };
  for (const [kind, count] of Object.entries(counts)) {
    read.endLine();
    let letters = 0;
    for (let word = 0; word < count; word++) {
      letters += read.word(`a ${kind}`, /[a-z]{1,20}/).length;
    }
    if (letters > 300_000) read.reject(`the line must have at most 300000 letters, not ${letters}`);
  }
  read.end();
}
