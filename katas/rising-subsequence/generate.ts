import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  // A bumpy climb has a long answer, so walking through the chains' ends is slow too.
  const heights = shape === "worst"
    ? Array.from({ length: size }, (_, hut) => 10 * hut + random.int(1, 15))
    : random.ints(size, 1, size <= 100 ? size + 1 : 1e9);
  return lines(size, heights);
}
