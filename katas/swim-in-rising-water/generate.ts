import type { GenerateArgs } from "@judge";

/**
 * `size` is the side. In the worst shape the ground rises steadily from the start, and the end is a
 * pit behind the two highest cells.
 */
export function generate({ random, size, shape }: GenerateArgs): { grid: number[][] } {
  const last = size * size - 1;
  let rising = random.distinctInts(last + 1, 0, last);
  const stepsTo = (cell: number): number => cell % size + Math.floor(cell / size);
  if (shape === "worst") rising.sort((a, b) => stepsTo(a) - stepsTo(b));
  if (shape !== "random" || random.chance(0.7)) rising = [...new Set([0, last, ...rising])];
  const grid = Array.from({ length: size }, () => new Array<number>(size));
  rising.forEach((cell, height) => grid[Math.floor(cell / size)][cell % size] = height);
  return { grid };
}
