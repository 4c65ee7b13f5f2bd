import { ensure, Reader, type ValidateArgs } from "@judge";

export function validate({ input, group }: ValidateArgs): void {
  // The customary call allows negative values, and any depth.
  const isCustomary = group === "customary";
  const read = new Reader(input);
  const n = read.int("N", 0, 199_999);
  read.endLine();
  // The depth of each place that a word may fill, in level order.
  const depths = [1];
  let nodes = 0;
  for (let place = 0; place < n; place++) {
    ensure(place < depths.length, `word ${place + 1} of the tree has no parent`);
    const word = read.word("a node", isCustomary ? /null|0|-?[1-9]\d*/ : /null|0|[1-9]\d*/);
    if (word === "null") {
      ensure(place < n - 1, "the tree must not end with null");
      continue;
    }
    ensure(Number(word) <= 1000, "a value must be at most 1000");
    ensure(isCustomary || depths[place] <= 500, "the depth must be at most 500");
    ensure(++nodes <= 100_000, "the tree must have at most 100000 nodes");
    depths.push(depths[place] + 1, depths[place] + 1);
  }
  read.end();
}
