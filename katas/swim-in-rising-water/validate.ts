import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ grid: number[][] }>): void {
  const heights = values!.grid.flat();
  ensure(new Set(heights).size === heights.length, "the heights must all be different");
}
