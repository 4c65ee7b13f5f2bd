// WA: After sorting, a repeated value ends the run. It should be skipped.
export function longestConsecutive(nums: number[]): number {
  let [longest, length] = [0, 0];
  nums.sort((a, b) => a - b).forEach((number, at) => {
    length = number === nums[at - 1] + 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  });
  return longest;
}
