import { ensure, type ValidateArgs } from "@judge";

/** A start works if the balance, over two laps from station 0, never again falls below its own. */
export function validate({ values }: ValidateArgs<{ gas: number[]; cost: number[] }>): void {
  const { gas, cost } = values!;
  let [balance, lowestLater, starts] = [0, 0, 0];
  for (let leg = 2 * gas.length - 1; leg >= 0; leg--) {
    balance -= gas[leg % gas.length] - cost[leg % gas.length];
    if (leg < gas.length && balance <= lowestLater) starts++;
    lowestLater = Math.min(lowestLater, balance);
  }
  ensure(starts <= 1, "at most one station may work as the start");
}
