import type { GenerateArgs } from "@judge";

/** `size` is the greater length. The worst shape is all nines, which carries the most. */
export function generate({ random, size, shape }: GenerateArgs): { num1: string; num2: string } {
  if (shape === "worst") return { num1: "9".repeat(size), num2: "9".repeat(size) };
  const [num1, num2] = random.shuffle([size, shape === "both-long" ? size : random.int(1, size)])
    .map((length) => random.int(length > 1 ? 1 : 0, 9) + random.word(length - 1, "0123456789"));
  return { num1, num2 };
}
