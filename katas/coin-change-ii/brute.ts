// Tries every number of the first coin, and then the other coins. Exponential time.
export function change(amount: number, coins: number[]): number {
  if (coins.length === 0) return amount === 0 ? 1 : 0;
  let ways = 0;
  for (let rest = amount; rest >= 0; rest -= coins[0]) ways += change(rest, coins.slice(1));
  return ways;
}
