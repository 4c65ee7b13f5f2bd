import type { GenerateArgs } from "@judge";

/**
 * `size` is the number of depots. In the other shapes a chain leads through all of them, and the
 * spare chutes lead anywhere (`worst`) or to the first three depots (`restarts`).
 */
export function generate({ random, size, shape }: GenerateArgs): { chutes: number[][] } {
  const last = size - 1;
  const chutesOf = (depot: number): number[] => {
    if (depot === last) return [];
    if (shape === "worst") return [depot + 1, ...random.ints(3, 0, last - 1)];
    if (shape === "restarts") return [depot + 1, ...random.ints(3, 0, Math.min(2, last))];
    return random.ints(random.chance(0.1) ? 0 : random.int(1, 4), 0, last);
  };
  return { chutes: Array.from({ length: size }, (_, depot) => chutesOf(depot)) };
}
