// WA: Taking every number that is greater than the last one chosen can shut out many smaller ones.
export function lengthOfLIS(nums: number[]): number {
  const chosen = [nums[0]];
  for (const value of nums) if (value > chosen.at(-1)!) chosen.push(value);
  return chosen.length;
}
