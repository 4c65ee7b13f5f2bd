import type { GenerateArgs } from "@judge";

/** `size` is the side. All inputs of a size are equally slow; the worst shape has large values. */
export function generate({ random, size, shape }: GenerateArgs): { matrix: number[][] } {
  const reach = shape === "worst" ? 1000 : size * size;
  return { matrix: Array.from({ length: size }, () => random.ints(size, -reach, reach)) };
}
