// Sorts before each smash, and keeps a vanished pair as a stone of weight 0. O(n² log n) time.
export function lastStoneWeight(stones: number[]): number {
  if (stones.length === 1) return stones[0];
  const [heaviest, second, ...rest] = stones.toSorted((a, b) => b - a);
  return lastStoneWeight([heaviest - second, ...rest]);
}
