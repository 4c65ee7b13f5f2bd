import type { GenerateArgs } from "@judge";
import { uniquePaths } from "./solution.ts";

/**
 * `size` is the longer side. In the worst shape the other is as long as the answer's limit allows.
 */
export function generate({ random, size, shape }: GenerateArgs): { m: number; n: number } {
  let widest = 1;
  while (widest < size && uniquePaths(size, widest + 1) <= 2e9) widest++;
  if (shape === "worst") return { m: size, n: widest };
  const [m, n] = random.shuffle([size, random.int(1, widest)]);
  return { m, n };
}
