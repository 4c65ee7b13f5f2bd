// TLE: The recursion solves the rest of the row again and again. Remember each house's best haul.
export function rob(nums: number[]): number {
  const bestFrom = (house: number): number =>
    house >= nums.length ? 0 : Math.max(bestFrom(house + 1), nums[house] + bestFrom(house + 2));
  return bestFrom(0);
}
