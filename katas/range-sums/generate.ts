import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const reach = size <= 100 ? 9 : 1e9;
  const changes = random.ints(size, shape === "worst" ? 0 : -reach, reach);
  const margin = Math.floor(size / 20);
  const ranges = Array.from(
    { length: size },
    () =>
      shape === "worst"
        ? [random.int(0, margin), size - 1 - random.int(0, margin)]
        : random.ints(2, 0, size - 1).sort((a, b) => a - b),
  );
  return lines([size, ranges.length], changes, ranges);
}
