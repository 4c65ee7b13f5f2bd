import type { GenerateArgs } from "@judge";

/** `size` is the number of pairs. There is one input of each size, so it is the worst too. */
export function generate({ size }: GenerateArgs): { n: number } {
  return { n: size };
}
