// Reads each number below 2ⁿ as a row of bits that say what is in. O(n 2ⁿ) time.
export function subsets(nums: number[]): number[][] {
  return Array.from(
    { length: 2 ** nums.length },
    (_, mask) => nums.filter((_, at) => mask >> at & 1),
  );
}
