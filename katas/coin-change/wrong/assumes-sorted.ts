// WA: You stop at the first coin that is too large, but the coins are not sorted.
export function solution(coins: number[], amount: number): number {
  const fewest = [0];
  for (let sum = 1; sum <= amount; sum++) {
    let best = Infinity;
    for (const coin of coins) {
      if (coin > sum) break;
      best = Math.min(best, fewest[sum - coin] + 1);
    }
    fewest.push(best);
  }
  return fewest[amount] === Infinity ? -1 : fewest[amount];
}
