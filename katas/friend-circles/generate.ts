import { type GenerateArgs, lines, type Random } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const n = Math.max(2, size);
  const friendships = shape === "worst"
    ? twoPopularChildren(random, n)
    : Array.from({ length: size }, () => random.distinctInts(2, 1, n));
  return lines([n, friendships.length], friendships);
}

/** Always linking A's leader to B's, or always B's to A's, makes one of the halves a long chain. */
function twoPopularChildren(random: Random, n: number): number[][] {
  const [first, second, ...others] = random.distinctInts(n, 1, n);
  const friendships = others.map((child, index) =>
    index < n / 2 ? [first, child] : [child, second]
  );
  return [...friendships, [first, second], [second, first]];
}
