import { type GenerateArgs, lines, type Random } from "@judge";

export function generate({ random, size, group, shape }: GenerateArgs): string {
  if (group === "customary" && size > 100) return crowded(random, { size, shape });
  const shortest = group === "customary" ? 0 : 1;
  const spacing = size <= 100 ? 3 : 4000;
  const intervals = Array.from({ length: size }, (_, slot) => {
    // With a slot for each interval, nothing merges, and the answer is as long as it can be.
    const start = shape === "worst" ? slot * spacing : random.int(0, size * spacing);
    return [start, start + random.int(shortest, shape === "worst" ? spacing - 1 : 2 * spacing)];
  });
  return lines(size, random.shuffle(intervals));
}

/** The customary times end at 10,000, so only the shortest intervals leave many apart. */
function crowded(random: Random, { size, shape }: { size: number; shape: string }): string {
  const longest = Math.ceil(10_000 / size);
  const intervals = Array.from({ length: size }, (_, slot) => {
    if (shape === "worst") return [slot, slot];
    const start = random.int(0, 10_000 - longest);
    return [start, start + random.int(0, longest)];
  });
  return lines(size, random.shuffle(intervals));
}
