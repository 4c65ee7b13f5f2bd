import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const closing = size <= 100 ? size + 3 : 1e9;
  const meetings = Array.from({ length: size }, () => {
    if (shape !== "worst") return random.distinctInts(2, 0, closing).sort((a, b) => a - b);
    // Nearly all overlap, so a search for a free room is long and mostly in vain.
    const start = random.int(0, closing >> 1);
    return [start, random.int(Math.max(start + 1, Math.floor(closing * 0.45)), closing)];
  });
  return lines(size, meetings);
}
