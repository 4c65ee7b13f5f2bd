// Puts the values in a set, and walks each run once, from the value that has none just below it.
// O(n) time and space.
export function longestConsecutive(nums: number[]): number {
  const values = new Set(nums);
  let longest = 0;
  for (const start of values) {
    if (values.has(start - 1)) continue;
    let end = start;
    while (values.has(end)) end++;
    longest = Math.max(longest, end - start);
  }
  return longest;
}
