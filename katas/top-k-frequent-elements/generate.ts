import type { GenerateArgs } from "@judge";

/** `size` is the count of numbers. The worst shape has as many different values as it can. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[]; k: number } {
  const reach = shape === "worst" ? Math.min(size, 10_000) : Math.ceil(Math.sqrt(size) / 2);
  const nums = random.ints(size, -reach, reach)
    .map((number) => shape === "lopsided" && random.chance(0.9) ? 1 : number);
  const counts = [...Map.groupBy(nums, (number) => number).values()]
    .map(({ length }) => length).sort((a, b) => b - a);
  const untied = [...counts.keys()].filter((rank) => counts[rank] !== counts[rank + 1]);
  return { nums, k: 1 + (shape === "worst" ? untied.at(-3) ?? untied[0] : random.pick(untied)) };
}
