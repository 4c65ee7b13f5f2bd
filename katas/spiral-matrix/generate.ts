import type { GenerateArgs } from "@judge";

/** `size` is the longer side. The worst shape is square. */
export function generate({ random, size, shape }: GenerateArgs): { matrix: number[][] } {
  const [rows, columns] = random.shuffle([size, shape === "worst" ? size : random.int(1, size)]);
  const reach = size * size;
  return { matrix: Array.from({ length: rows }, () => random.ints(columns, -reach, reach)) };
}
