import type { GenerateArgs } from "@judge";

/**
 * `size` bounds the lengths of `s1` and `s2`. The shape "merged" is always an interleaving. In the
 * worst shape every choice works until two letters near the end, which are swapped.
 */
export function generate(
  { random, size, shape }: GenerateArgs,
): { s1: string; s2: string; s3: string } {
  if (shape === "worst" && size >= 3) {
    const [start, s2] = ["a".repeat(size - 3), "a".repeat(size)];
    return { s1: `${start}bca`, s2, s3: `${start}${s2}cba` };
  }
  const draw = (): string => random.word(size <= 6 ? random.int(0, size) : size, "ab");
  const [s1, s2] = [draw(), draw()];
  const unused = [[...s1], [...s2]];
  const sources = random.shuffle(unused.flatMap((letters) => letters.map(() => letters)));
  const merged = sources.map((letters) => letters.shift()!);
  if (shape === "merged" || random.chance(0.4)) return { s1, s2, s3: merged.join("") };
  const extra = size <= 6 && random.chance(0.2) ? "a" : "";
  return { s1, s2, s3: random.shuffle(merged).join("") + extra };
}
