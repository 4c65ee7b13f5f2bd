import { type CheckArgs, type CheckResult, Reader } from "@judge";

export function check({ input, expected, actual }: CheckArgs): CheckResult {
  const [, ...heights] = input.trim().split(/\s+/).map(Number);
  const read = new Reader(actual, { anyLayout: true });
  let cards = 0;
  for (let previous = 0, nextHut = 0; !read.atEnd(); cards++) {
    const height = read.int("a height", 1, 1e9);
    if (height <= previous) return `the heights must rise, but ${height} follows ${previous}`;
    // The earliest hut of this height leaves the most for the cards to come.
    nextHut = heights.indexOf(height, nextHut) + 1;
    if (nextHut === 0) {
      return `no hut of height ${height} ${
        cards === 0 ? "is on the trail" : `comes after the card from ${previous}`
      }`;
    }
    previous = height;
  }
  const longest = expected.trim().split(/\s+/).length;
  if (cards > longest) throw new Error("the answer is valid, and longer than the expected output");
  return cards === longest ||
    `your subsequence has length ${cards}, but the longest has ${longest}`;
}
