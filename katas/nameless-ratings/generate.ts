import type { GenerateArgs } from "@judge";

/** `size` bounds both sides of the table. The worst shape is square. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { critics: number; films: number; stars: number } {
  if (shape === "worst") return { critics: size, films: size, stars: size > 3 ? 100 : 2 };
  const [critics, films] = random.ints(2, Math.max(1, size - 2), size);
  return { critics, films, stars: random.int(1, size > 3 ? 100 : critics * films > 6 ? 2 : 4) };
}
