// TLE: Looking at every landing of every jump takes quadratic time. Keep only the furthest.
export function canJump(nums: number[]): boolean {
  const isReached = nums.map((_, position) => position === 0);
  nums.forEach((distance, from) => {
    if (!isReached[from]) return;
    for (let to = from + 1; to <= from + distance && to < nums.length; to++) isReached[to] = true;
  });
  return isReached[nums.length - 1];
}
