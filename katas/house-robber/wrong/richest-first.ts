// WA: Robbing the richest house first rules out two neighbours that may hold more together.
export function rob(nums: number[]): number {
  const robbed = new Set<number>();
  for (const house of [...nums.keys()].sort((a, b) => nums[b] - nums[a])) {
    if (!robbed.has(house - 1) && !robbed.has(house + 1)) robbed.add(house);
  }
  return [...robbed].reduce((sum, house) => sum + nums[house], 0);
}
