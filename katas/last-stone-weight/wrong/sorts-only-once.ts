// WA: The stones are sorted only once, but what is left of a smash need not be the heaviest.
export function lastStoneWeight(stones: number[]): number {
  return stones.toSorted((a, b) => b - a).reduce((left, stone) => Math.abs(left - stone));
}
