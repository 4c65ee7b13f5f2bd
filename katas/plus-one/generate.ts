import type { GenerateArgs } from "@judge";

/** `size` is the number of digits. The worst shape is all nines. */
export function generate({ random, size, shape }: GenerateArgs): { digits: number[] } {
  const digitAt = (place: number): number =>
    shape === "worst" || random.chance(0.5) ? 9 : random.int(place === 0 && size > 1 ? 1 : 0, 9);
  return { digits: Array.from({ length: size }, (_, place) => digitAt(place)) };
}
