import type { GenerateArgs } from "@judge";

interface Road {
  target: number;
  position: number[];
  speed: number[];
}

/**
 * `size` is the number of cars. In the worst shape none catches up, and in the shape "close" the
 * speeds are so alike that cars catch only their near neighbours.
 */
export function generate({ random, size, shape }: GenerateArgs): Road {
  const isSmall = size <= 12;
  const target = isSmall ? random.int(size, 3 * size) : 10 ** 6;
  const fastest = isSmall ? 5 : 10 ** 6;
  const position = random.distinctInts(size, 0, target - 1);
  if (shape === "worst") return { target, position, speed: position.map((start) => start + 1) };
  return {
    target,
    position,
    speed: random.ints(size, shape === "close" ? Math.max(1, fastest - 100) : 1, fastest),
  };
}
