// Makes every set of cuts, and keeps those whose pieces are palindromes. O(n · 2ⁿ) time.
export function partition(s: string): string[][] {
  return Array.from(
    { length: 2 ** (s.length - 1) },
    (_, cuts) =>
      [...s].map((letter, at) => cuts >> at & 1 ? `${letter}|` : letter).join("").split("|"),
  ).filter((pieces) => pieces.every((piece) => piece === [...piece].reverse().join("")));
}
