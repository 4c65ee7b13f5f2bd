// WA: Always taking the largest coin that fits is not best: 7 + 7 beats 10 + 1 + 1 + 1 + 1.
export function solution(coins: number[], amount: number): number {
  let count = 0;
  for (const coin of coins.toSorted((a, b) => b - a)) {
    count += Math.floor(amount / coin);
    amount %= coin;
  }
  return amount === 0 ? count : -1;
}
