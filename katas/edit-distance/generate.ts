import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  // With no letter in common, a search has three moves to try at every step.
  if (shape === "worst") {
    return lines(random.word(size, "abcdefghijklm"), random.word(size, "nopqrstuvwxyz"));
  }
  const otherLength = size <= 20 ? random.int(1, size) : size;
  return lines(...random.shuffle([random.word(size, "abc"), random.word(otherLength, "abc")]));
}
