// A count is at most n, so the values can be put in one bucket for each count, and read from the
// highest bucket down. O(n) time and space.
export function topKFrequent(nums: number[], k: number): number[] {
  const counts = new Map<number, number>();
  for (const number of nums) counts.set(number, (counts.get(number) ?? 0) + 1);
  const withCount = Array.from({ length: nums.length + 1 }, (): number[] => []);
  for (const [number, count] of counts) withCount[count].push(number);
  return withCount.reverse().flat().slice(0, k);
}
