import type { GenerateArgs } from "@judge";

/**
 * `size` is the length. Letters drift through the alphabet, so that cuts are possible. In the worst
 * shape most letters end far from the end of the string.
 */
export function generate({ random, size, shape }: GenerateArgs): { s: string } {
  const letters = random.shuffle([..."abcdefghijklmnopqrstuvwxyz"]);
  const ranks = random.ints(size, 0, Math.min(25, size >> 1)).sort((a, b) => a - b);
  for (let swaps = shape === "worst" ? 0 : Math.min(12, size >> 2); swaps > 0; swaps--) {
    const one = random.int(0, size - 1);
    const other = Math.min(size - 1, one + random.int(1, 3 + (size >> 5)));
    [ranks[one], ranks[other]] = [ranks[other], ranks[one]];
  }
  return { s: ranks.map((rank) => letters[rank]).join("") };
}
