// XORs the whole range with the list: every number cancels itself but the missing one.
// O(n) time and O(1) space.
export function missingNumber(nums: number[]): number {
  let unpaired = nums.length;
  for (const [position, number] of nums.entries()) unpaired ^= position ^ number;
  return unpaired;
}
