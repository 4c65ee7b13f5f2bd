import type { GenerateArgs } from "@judge";

/**
 * `size` is the length. In the worst shape every cut works. Past 16 letters that would make too many
 * ways, so there the only longer palindromes are a few doubled letters.
 */
export function generate({ random, size, shape }: GenerateArgs): { s: string } {
  if (size <= 16) return { s: random.word(size, shape === "worst" ? "a" : "ab") };
  const doubled = random.distinctInts(8, 0, size - 9);
  const runs = Array.from(
    { length: size - 8 },
    (_, at) => "abc"[at % 3].repeat(doubled.includes(at) ? 2 : 1),
  );
  return { s: runs.join("") };
}
