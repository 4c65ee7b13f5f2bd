import type { GenerateArgs } from "@judge";

/** `size` is the number of intervals. In the worst shape they are short, so many can stay. */
export function generate({ random, size, shape }: GenerateArgs): { intervals: number[][] } {
  const reach = Math.min(50_000, size + 1);
  const longest = shape === "worst" ? 3 : reach;
  const intervals = random.ints(size, -reach, reach - 1).map((start) => {
    return [start, Math.min(reach, start + random.int(1, longest))];
  });
  return { intervals };
}
