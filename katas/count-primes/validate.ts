import { Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const q = read.int("Q", 1, 100_000);
  for (let walk = 0; walk < q; walk++) {
    read.endLine();
    const low = read.int("LOW", 1, 2_000_000);
    read.int("HIGH", low, 2_000_000);
  }
  read.end();
}
