// TLE: Comparing every pair takes quadratic time. Keep the numbers that you have seen in a set.
export function containsDuplicate(nums: number[]): boolean {
  return nums.some((number, at) => nums.some((other, place) => place !== at && other === number));
}
