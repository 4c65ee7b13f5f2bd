// TLE: Looking at every landing of every jump takes quadratic time when jumps are long.
export function jump(nums: number[]): number {
  const fewest = nums.map((_, position) => position === 0 ? 0 : nums.length);
  nums.forEach((distance, from) => {
    for (let to = from + 1; to <= from + distance && to < nums.length; to++) {
      fewest[to] = Math.min(fewest[to], fewest[from] + 1);
    }
  });
  return fewest[nums.length - 1];
}
