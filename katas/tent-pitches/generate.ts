import type { GenerateArgs } from "@judge";

/** `size` is the number of puddles, or in a small field its side. The worst ones are tall and thin. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { field: number[]; tent: number[]; puddles: number[][] } {
  const isSmall = size <= 14;
  const field = isSmall ? random.ints(2, Math.ceil(size / 2), size) : [1e7, 1e7];
  const tent = field.map((side) => random.int(1, isSmall ? Math.ceil(side / 3) : 100));
  const span = (side: number, longest: number): number[] => {
    const start = random.int(0, side - 1);
    return [start, Math.min(side, start + random.int(1, longest))];
  };
  const puddle = (): number[] => {
    if (shape === "worst" && !isSmall) {
      const [x1, x2] = span(1e7, 500);
      return [x1, random.int(0, 2e6), x2, random.int(8e6, 1e7)];
    }
    const [[x1, x2], [y1, y2]] = field.map((side) => span(side, isSmall ? 4 : 7e5));
    return [x1, y1, x2, y2];
  };
  return {
    field,
    tent,
    puddles: Array.from({ length: isSmall ? random.int(0, size >> 1) : size }, puddle),
  };
}
