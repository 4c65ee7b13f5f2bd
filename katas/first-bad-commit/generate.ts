import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const isUndecided = shape === "worst" || random.chance(0.25);
  return lines([size, isUndecided ? 0 : random.int(1, size)]);
}
