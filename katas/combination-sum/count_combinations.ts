/** The statement promises fewer combinations than this. */
export const TOO_MANY = 150;

export function countCombinations(candidates: number[], target: number): number {
  const ways = Array.from({ length: target + 1 }, (_, sum) => Number(sum === 0));
  for (const candidate of candidates) {
    for (let sum = candidate; sum <= target; sum++) ways[sum] += ways[sum - candidate];
  }
  return ways[target];
}
