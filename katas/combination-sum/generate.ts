import type { GenerateArgs } from "@judge";
import { countCombinations, TOO_MANY } from "./count_combinations.ts";

/** `size` is the target. The worst shape has 2 and 3, whose combinations have the most orders. */
export function generate(
  { random, size: target, shape }: GenerateArgs,
): { candidates: number[]; target: number } {
  const offered = shape === "worst"
    ? [2, 3, ...random.distinctInts(12, 11, 40)]
    : shape === "many"
    ? random.distinctInts(30, 6, 40)
    : random.distinctInts(random.int(1, Math.min(6, target + 1)), 2, Math.min(40, target + 3));
  const candidates: number[] = [];
  for (const each of offered) {
    if (countCombinations([...candidates, each], target) < TOO_MANY) candidates.push(each);
  }
  return { candidates: random.shuffle(candidates), target };
}
