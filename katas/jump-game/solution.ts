// The positions that can be reached have no gaps, so the furthest of them says it all.
// O(n) time, O(1) space.
export function canJump(nums: number[]): boolean {
  let furthest = 0;
  for (const [position, distance] of nums.entries()) {
    if (position > furthest) return false;
    furthest = Math.max(furthest, position + distance);
  }
  return true;
}
