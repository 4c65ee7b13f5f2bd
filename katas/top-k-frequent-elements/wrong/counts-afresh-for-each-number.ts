// TLE: Counting through the whole list for each number takes quadratic time. Count all in one pass.
export function topKFrequent(nums: number[], k: number): number[] {
  const countOf = (value: number): number => nums.filter((number) => number === value).length;
  const counts = new Map(nums.map((number) => [number, countOf(number)]));
  return [...counts].sort((a, b) => b[1] - a[1]).slice(0, k).map(([number]) => number);
}
