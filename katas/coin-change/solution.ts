// The best way to pay a sum is one last coin after the best way to pay the rest, so work out every
// sum from 1 upwards. O(coins × amount) time, O(amount) space.
export function coinChange(coins: number[], amount: number): number {
  const fewest = [0];
  for (let sum = 1; sum <= amount; sum++) {
    let best = Infinity;
    for (const coin of coins) {
      if (coin <= sum) best = Math.min(best, fewest[sum - coin] + 1);
    }
    fewest.push(best);
  }
  return fewest[amount] === Infinity ? -1 : fewest[amount];
}

export const solution = coinChange;
