import { ensure, type ValidateArgs } from "@judge";
import { productExceptSelf } from "./solution.ts";

const fits = (product: number): boolean => -(2 ** 31) <= product && product < 2 ** 31;

export function validate({ values }: ValidateArgs<{ nums: number[] }>): void {
  const { nums } = values!;
  for (const numbers of [nums, nums.toReversed()]) {
    let product = 1;
    for (const number of numbers) {
      product *= number;
      ensure(fits(product), "the product of every prefix and suffix must fit in 32 bits");
    }
  }
  ensure(productExceptSelf(nums).every(fits), "every product in the answer must fit in 32 bits");
}
