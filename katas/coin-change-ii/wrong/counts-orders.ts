// WA: Each order of the same coins is counted. Put the loop over the coins on the outside.
export function change(amount: number, coins: number[]): number {
  const ways = [1];
  for (let total = 1; total <= amount; total++) {
    ways.push(coins.reduce((sum, coin) => sum + (ways[total - coin] ?? 0), 0));
  }
  return ways[amount];
}
