// Walk along the list and remember where each number stood. A number's partner is the target minus
// that number, so one look-up tells whether it has already gone by. O(n) time and space.
export function twoSum(nums: number[], target: number): number[] {
  const positionOf = new Map<number, number>();
  for (const [position, number] of nums.entries()) {
    const partner = positionOf.get(target - number);
    if (partner !== undefined) return [partner, position];
    positionOf.set(number, position);
  }
  return [];
}

export const solution = twoSum;
