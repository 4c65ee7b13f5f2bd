// Breadth-first search with no queue: the positions that need a given number of jumps form one
// stretch, and its furthest landing ends the next. O(n) time, O(1) space.
export function jump(nums: number[]): number {
  let jumps = 0;
  let stretchEnd = 0;
  let furthest = 0;
  for (const [position, distance] of nums.entries()) {
    if (position > stretchEnd) {
      jumps++;
      stretchEnd = furthest;
    }
    furthest = Math.max(furthest, position + distance);
  }
  return jumps;
}
