import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ height: number[] }>): void {
  const { height } = values!;
  const wallsAlong = (bars: number[]): number[] => {
    let highest = 0;
    return bars.map((bar) => highest = Math.max(highest, bar));
  };
  const [left, right] = [wallsAlong(height), wallsAlong(height.toReversed()).reverse()];
  const water = height.reduce((sum, bar, at) => sum + Math.min(left[at], right[at]) - bar, 0);
  ensure(water < 2 ** 31, `the result, ${water}, does not fit in 32 bits`);
}
