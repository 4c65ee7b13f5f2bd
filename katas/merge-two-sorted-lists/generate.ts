import type { GenerateArgs } from "@judge";

/** `size` is the most nodes in a list. In the worst shape the two lists take turns to the end. */
export function generate({ random, size, shape }: GenerateArgs): Record<string, number[]> {
  if (shape === "worst") {
    const list1 = Array.from({ length: size }, (_, i) => 4 * i - 100);
    return { list1, list2: list1.map((value) => value + 4) };
  }
  const largest = size <= 10 ? size : 2 * size;
  const [list1, list2] = random.shuffle([size, random.int(0, size)])
    .map((length) => random.ints(length, -largest, largest).sort((a, b) => a - b));
  return { list1, list2 };
}
