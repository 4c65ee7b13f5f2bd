import type { GenerateArgs, Random } from "@judge";

/** `size` is the number of cables. The worst shape is a long line, with plants at one end and rings. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { sites: string; cables: number[][] } {
  if (shape === "long-rings" && size >= 40) return longRings(random, size);
  const isWorst = shape === "worst";
  const count = Math.max(2, isWorst ? Math.floor(0.95 * size) : size);
  const names = random.distinctInts(count, 0, count - 1);
  const sites = [...random.word(count, "HHH.")];
  const plants = random.int(1, Math.ceil(Math.sqrt(count) / 2));
  for (let i = 0; i < plants; i++) {
    sites[names[random.int(0, isWorst ? count >> 3 : count - 1)]] = "P";
  }
  const cables = Array.from({ length: size }, (_, i) => {
    const isLine = isWorst && i < count - 1;
    const from = isLine ? i : random.int(0, count - 2);
    const to = isLine
      ? i + 1
      : random.int(from + 1, Math.min(count - 1, from + (isWorst ? 20 : count)));
    return [names[from], names[to]].sort((a, b) => a - b);
  });
  return { sites: sites.join(""), cables: random.shuffle(cables) };
}

/** Two long lines from one plant, with many rungs between their far parts, and a spur on each. */
function longRings(random: Random, size: number): { sites: string; cables: number[][] } {
  const steps = size >> 2;
  const names = random.distinctInts(2 * steps + 1, 0, 2 * steps);
  const ends = names.slice(1).map((_, i) => [Math.max(0, i - 1), i + 1]);
  for (const step of random.ints(size - ends.length, Math.floor(0.8 * steps), steps - 2)) {
    ends.push([2 * step - 1, 2 * step]);
  }
  const cables = ends.map((pair) => pair.map((site) => names[site]).sort((a, b) => a - b));
  const sites = [...random.word(names.length, "HHH.")].with(names[0], "P");
  return { sites: sites.join(""), cables: random.shuffle(cables) };
}
