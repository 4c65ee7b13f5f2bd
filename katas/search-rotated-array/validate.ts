import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ nums: number[] }>): void {
  const { nums } = values!;
  const falls = nums.filter((number, at) => nums.at(at - 1)! > number).length;
  ensure(falls <= 1, "nums is not a rotation of a sorted list");
}
