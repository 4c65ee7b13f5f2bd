import type { GenerateArgs } from "@judge";

/** `size` is the number of digits of `beats`. The worst shape has every note. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { notes: number[]; beats: string } {
  return {
    notes: random.distinctInts(shape === "worst" ? 8 : random.int(1, 4), 1, 8),
    beats: random.int(1, 9) + random.word(size - 1, "0123456789"),
  };
}
