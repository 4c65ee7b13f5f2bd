// TLE: The search meets the same position and remaining sum again and again. Remember those pairs.
export function canPartition(nums: number[]): boolean {
  const total = nums.reduce((sum, value) => sum + value);
  const reaches = (next: number, missing: number): boolean => {
    if (missing <= 0 || next === nums.length) return missing === 0;
    return reaches(next + 1, missing - nums[next]) || reaches(next + 1, missing);
  };
  return total % 2 === 0 && reaches(0, total / 2);
}
