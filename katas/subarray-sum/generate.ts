import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  if (shape === "level") return lines([size, 0], Array<number>(size).fill(0));
  const reach = size <= 100 ? 3 : 1000;
  return lines([size, random.int(-reach, reach)], random.ints(size, -reach, reach));
}
