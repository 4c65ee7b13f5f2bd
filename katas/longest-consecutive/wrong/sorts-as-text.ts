// WA: The numbers are sorted as text, which puts 10 before 9. Give sort a comparison.
export function longestConsecutive(nums: number[]): number {
  const values = [...new Set(nums)].sort();
  let [longest, length] = [0, 0];
  values.forEach((value, at) => {
    length = value === values[at - 1] + 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  });
  return longest;
}
