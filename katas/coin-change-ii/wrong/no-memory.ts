// TLE: The recursion lists the ways one by one. Remember the count for each coin and amount.
export function change(amount: number, coins: number[]): number {
  function ways(rest: number, first: number): number {
    if (rest === 0) return 1;
    if (rest < 0 || first === coins.length) return 0;
    return ways(rest - coins[first], first) + ways(rest, first + 1);
  }
  return ways(amount, 0);
}
