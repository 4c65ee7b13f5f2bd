// TLE: The recursion solves the rest of the row again and again. Remember each house's best haul.
export function rob(nums: number[]): number {
  const robRow = (house: number, end: number): number =>
    house >= end ? 0 : Math.max(robRow(house + 1, end), nums[house] + robRow(house + 2, end));
  return Math.max(nums[0], robRow(0, nums.length - 1), robRow(1, nums.length));
}
