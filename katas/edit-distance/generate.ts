import { type GenerateArgs, lines } from "@judge";
import { fromCall } from "./convert.ts";

export function generate({ random, size, group, shape }: GenerateArgs): string {
  // With no letter in common, a search has three moves to try at every step.
  if (shape === "worst") {
    return lines(random.word(size, "abcdefghijklm"), random.word(size, "nopqrstuvwxyz"));
  }
  const shortest = group === "customary" ? 0 : 1;
  const otherLength = size <= 20 ? random.int(shortest, size) : size;
  const words = random.shuffle([random.word(size, "abc"), random.word(otherLength, "abc")]);
  return lines(...fromCall({ args: words, result: undefined }));
}
