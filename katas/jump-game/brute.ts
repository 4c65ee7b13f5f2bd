// Tries every series of jumps. Exponential time.
export function canJump(nums: number[]): boolean {
  return nums.length === 1 ||
    nums.some((_, to) => 0 < to && to <= nums[0] && canJump(nums.slice(to)));
}
