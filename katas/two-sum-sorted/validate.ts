import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ numbers: number[]; target: number }>): void {
  const { numbers, target } = values!;
  const seen = new Map<number, number>();
  let pairs = 0;
  for (const number of numbers) {
    pairs += seen.get(target - number) ?? 0;
    seen.set(number, (seen.get(number) ?? 0) + 1);
  }
  ensure(pairs === 1, `${pairs} pairs add up to the target, not exactly one`);
}
