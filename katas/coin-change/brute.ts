/** Tries every count of the first coin, with every way to pay the rest in the other coins. */
export function solution(coins: number[], amount: number): number {
  if (coins.length === 0) return amount === 0 ? 0 : -1;
  const [coin, ...others] = coins;
  const totals: number[] = [];
  for (let count = 0; count * coin <= amount; count++) {
    const rest = solution(others, amount - count * coin);
    if (rest !== -1) totals.push(count + rest);
  }
  return totals.length > 0 ? Math.min(...totals) : -1;
}
