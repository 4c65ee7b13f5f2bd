import { ensure, Reader, type ValidateArgs } from "@judge";

export function validate({ input, group }: ValidateArgs): void {
  const read = new Reader(input);
  const n = read.int("N", 1, 300_000);
  read.endLine();
  // The depth of each place in the level order. Every node adds two places for its children.
  const depths = [1];
  for (let place = 0; place < n; place++) {
    const word = read.word("a node", /null|0|-?[1-9]\d*/);
    ensure(place < depths.length, `word ${place + 1} has no parent in the tree`);
    if (word === "null") {
      ensure(place > 0 && place < n - 1, "the first and the last word must not be null");
      continue;
    }
    const value = Number(word);
    ensure(value >= -(2 ** 31) && value < 2 ** 31, `word ${place + 1} must fit in 32 bits`);
    ensure(
      group === "customary" || depths[place] <= 5000,
      "a path down from the root must have at most 5000 nodes",
    );
    depths.push(depths[place] + 1, depths[place] + 1);
  }
  read.end();
}
