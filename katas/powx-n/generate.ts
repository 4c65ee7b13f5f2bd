import type { GenerateArgs } from "@judge";

/** `size` is the most that `n` may be, which it is in the worst shape. `x` is nearer ±1 the larger it is. */
export function generate({ random, size, shape }: GenerateArgs): { x: number; n: number } {
  const n = shape === "worst" ? size : random.pick([1, -1]) * random.int(size >> 1, size);
  const scale = 10 ** String(size).length;
  const reach = Math.floor(scale * Math.min(0.7, 5 / size));
  return { x: random.pick([1, -1]) * (scale + random.int(-reach, reach)) / scale, n };
}
