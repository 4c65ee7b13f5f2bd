// WA: Only the even houses and the odd houses are compared, but passing two in a row can be better.
export function rob(nums: number[]): number {
  const hauls = [0, 0];
  nums.forEach((money, house) => hauls[house % 2] += money);
  return Math.max(...hauls);
}
