// Looks through the rest of the list for each number's partner. O(n²) time.
export function twoSum(numbers: number[], target: number): number[] {
  const partners = numbers.map((number, at) => numbers.indexOf(target - number, at + 1));
  const first = partners.findIndex((partner) => partner >= 0);
  return [first + 1, partners[first] + 1];
}
