import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, group, shape }: GenerateArgs): string {
  const latest = group === "customary" ? 1e6 : 1e9;
  const closing = size <= 100 ? size + 3 : latest;
  const meetings = Array.from({ length: size }, () => {
    if (shape !== "worst") return random.distinctInts(2, 0, closing).sort((a, b) => a - b);
    // Nearly all overlap, so a search for a free room is long and mostly in vain.
    const start = random.int(0, closing >> 1);
    return [start, random.int(Math.max(start + 1, Math.floor(closing * 0.45)), closing)];
  });
  return lines(size, meetings);
}
