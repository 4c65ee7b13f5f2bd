import type { GenerateArgs } from "@judge";

/**
 * `size` is the number of days. Reports are near a hidden winter, and small ones may be off. In the
 * worst shape each fixes two neighbouring days, in random order, so bounds travel slowly.
 * `contradiction` has true reports, and one exact report that is 1 more than its two halves.
 */
export function generate(
  { random, size, shape }: GenerateArgs,
): { days: number; cap: number; reports: number[][] } {
  const isSmall = size <= 6;
  const cap = isSmall ? random.int(1, 3) : 10000;
  const before = [0];
  for (const snow of random.ints(size, 0, cap)) before.push(before.at(-1)! + snow);
  const report = ([first, last]: number[], slack: number): number[] => {
    const snow = before[last + 1] - before[first] + Number(isSmall && random.chance(0.25));
    return [first, last, Math.max(0, snow - random.int(0, slack)), snow + random.int(0, slack)];
  };
  const reports = Array.from({ length: size }, (_, day) => {
    if (shape === "worst") return report([Math.max(0, day - 1), day], 2);
    const first = random.int(0, size - 1);
    return report([first, random.int(first, Math.min(size - 1, first + 40))], isSmall ? 1 : 3000);
  });
  if (shape === "contradiction" && !isSmall) {
    const [first, middle, last] = [size >> 1, (size >> 1) + 1, size - 2];
    const snow = before[last + 1] - before[first] + 1;
    reports.splice(0, 3, report([first, first], 0), report([middle, last], 0), [
      first,
      last,
      snow,
      snow,
    ]);
  }
  return { days: size, cap, reports: random.shuffle(reports) };
}
