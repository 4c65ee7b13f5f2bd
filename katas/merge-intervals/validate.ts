import { Reader, type ValidateArgs } from "@judge";

export function validate({ input, group }: ValidateArgs): void {
  const shortest = group === "customary" ? 0 : 1;
  const read = new Reader(input);
  const n = read.int("N", 1, 100_000);
  for (let interval = 0; interval < n; interval++) {
    read.endLine();
    const start = read.int("START", 0, 1e9 - shortest);
    read.int("END", start + shortest, 1e9);
  }
  read.end();
}
