// TLE: The recursion works out the same amounts again and again; keep each answer in a table.
export function solution(coins: number[], amount: number): number {
  if (amount === 0) return 0;
  let best = Infinity;
  for (const coin of coins) {
    const rest = coin <= amount ? solution(coins, amount - coin) : -1;
    if (rest !== -1) best = Math.min(best, rest + 1);
  }
  return best === Infinity ? -1 : best;
}
