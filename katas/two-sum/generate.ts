import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, group, shape }: GenerateArgs): string {
  const n = Math.max(size, 2);
  const reach = n <= 100 ? n : 1e9;
  // The customary target is within the same limits as the numbers.
  const pairReach = group === "customary" ? Math.min(reach, 5e8) : reach;
  const pair = random.ints(2, -pairReach, pairReach);
  const target = pair[0] + pair[1];

  const used = new Set(pair);
  const numbers: number[] = [];
  while (numbers.length < n - 2) {
    const number = random.int(-reach, reach);
    if (used.has(target - number)) continue;
    used.add(number);
    numbers.push(number);
  }

  if (shape === "worst") return lines([n, target], numbers.concat(pair));
  if (shape === "middle") return lines([n, target], numbers.toSpliced(n >> 1, 0, ...pair));
  return lines([n, target], random.shuffle(numbers.concat(pair)));
}
