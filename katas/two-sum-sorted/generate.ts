import type { GenerateArgs } from "@judge";

/** `size` is the length. In the worst shape the pair stands after nine tenths of the list. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { numbers: number[]; target: number } {
  const reach = Math.min(1000, 2 * size + 2);
  const pair = shape === "worst"
    ? [499, 501]
    : random.ints(2, -Math.floor(reach / 2), Math.floor(reach / 2));
  const target = pair[0] + pair[1];
  const numbers = [...pair];
  const used = new Set(pair);
  while (numbers.length < size) {
    const number = shape !== "worst"
      ? random.int(-reach, reach)
      : random.chance(0.9)
      ? random.int(-1000, 400)
      : random.int(502, 599);
    if (used.has(target - number)) continue;
    used.add(number);
    numbers.push(number);
  }
  return { numbers: numbers.sort((a, b) => a - b), target };
}
