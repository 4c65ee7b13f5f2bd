import type { GenerateArgs } from "@judge";

/** `size` is the total number of nodes. In the worst shape each is a list of its own. */
export function generate({ random, size, shape }: GenerateArgs): { lists: number[][] } {
  const largest = size <= 40 ? Math.ceil(size / 2) : 10_000;
  const values = random.ints(size, -largest, largest);
  if (shape === "worst") return { lists: values.map((value) => [value]) };
  const isLong = shape === "long-lists";
  const count = isLong ? Math.ceil(size / 500) : Math.ceil(Math.sqrt(size)) + random.int(0, 3);
  const lists = Array.from({ length: count }, (): number[] => []);
  values.forEach((value, i) => lists[isLong ? i % count : random.int(0, count - 1)].push(value));
  return { lists: lists.map((list) => list.sort((a, b) => a - b).slice(0, 500)) };
}
