// After each number, counts the choices of signs that lead to each sum.
// O(n · S) time and O(S) space, where S is the sum of the numbers.
export function findTargetSumWays(nums: number[], target: number): number {
  let ways = new Map([[0, 1]]);
  for (const number of nums) {
    const next = new Map<number, number>();
    for (const [sum, count] of ways) {
      for (const reached of [sum + number, sum - number]) {
        next.set(reached, (next.get(reached) ?? 0) + count);
      }
    }
    ways = next;
  }
  return ways.get(target) ?? 0;
}
