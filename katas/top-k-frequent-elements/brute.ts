// Keeps each value that fewer than k others match or beat. O(n³) time.
export function topKFrequent(nums: number[], k: number): number[] {
  const values = [...new Set(nums)];
  const count = (value: number): number => nums.filter((number) => number === value).length;
  return values.filter((value) =>
    values.filter((other) => count(other) >= count(value)).length <= k
  );
}
