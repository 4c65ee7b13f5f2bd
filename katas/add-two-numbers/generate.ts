import type { GenerateArgs } from "@judge";

/** `size` is the most digits. In the worst shape every column carries. */
export function generate({ random, size, shape }: GenerateArgs): { l1: number[]; l2: number[] } {
  const draw = (length: number): number[] => [
    ...random.ints(length - 1, 0, 9),
    random.int(length === 1 ? 0 : 1, 9),
  ];
  if (shape === "worst") return { l1: Array(size).fill(9), l2: random.ints(size, 1, 9) };
  const [l1, l2] = random.shuffle([size, random.int(1, size)]).map(draw);
  return { l1, l2 };
}
