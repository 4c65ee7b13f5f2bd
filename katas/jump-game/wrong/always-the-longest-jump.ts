// WA: Only the longest jump is taken, but a shorter one may lead further.
export function canJump(nums: number[]): boolean {
  let position = 0;
  while (nums[position] > 0) position += nums[position];
  return position >= nums.length - 1;
}
