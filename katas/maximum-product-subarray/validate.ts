import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: Required<ValidateArgs<{ nums: number[] }>>): void {
  let extremes = [1];
  for (const factor of values.nums) {
    const products = [factor, ...extremes.map((product) => product * factor)];
    extremes = [Math.min(...products), Math.max(...products)];
    ensure(
      extremes[0] >= -(2 ** 31) && extremes[1] < 2 ** 31,
      "the product of every subarray must fit in a signed 32-bit integer",
    );
  }
}
