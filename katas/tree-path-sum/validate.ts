import { ensure, Reader, type ValidateArgs } from "@judge";

export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 199_999);
  read.endLine();
  let nodes = 0;
  for (let place = 0; place < n; place++) {
    ensure(place <= 2 * nodes, `word ${place + 1} of the tree has no parent`);
    const word = read.word("a node", /null|0|-?[1-9]\d*/);
    if (word === "null") {
      ensure(place < n - 1, "the tree must not end with null");
      continue;
    }
    ensure(Math.abs(Number(word)) <= 1e9, "a value must be from -1000000000 to 1000000000");
    ensure(++nodes <= 100_000, "the tree must have at most 100000 nodes");
  }
  read.end();
}
