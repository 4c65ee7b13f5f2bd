import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ nums: number[] }>): void {
  let furthest = 0;
  for (const [position, distance] of values!.nums.entries()) {
    ensure(position <= furthest, "the last position must be reachable");
    furthest = Math.max(furthest, position + distance);
  }
}
