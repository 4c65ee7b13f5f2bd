// TLE: All the stones are sorted again before each smash.
export function lastStoneWeight(stones: number[]): number {
  while (stones.length > 1) {
    stones.sort((a, b) => a - b);
    stones.push(stones.pop()! - stones.pop()!);
  }
  return stones[0];
}
