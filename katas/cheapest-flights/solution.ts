// Bellman and Ford's algorithm, stopped early: each round allows one more flight, and builds only
// on the round before. O(k · (n + m)) time, O(n) space.
export function findCheapestPrice(
  n: number,
  flights: number[][],
  src: number,
  dst: number,
  k: number,
): number {
  const cheapest = new Array<number>(n).fill(Infinity);
  cheapest[src] = 0;
  for (let stops = 0; stops <= k; stops++) {
    const before = [...cheapest];
    for (const [from, to, price] of flights) {
      cheapest[to] = Math.min(cheapest[to], before[from] + price);
    }
  }
  return cheapest[dst] === Infinity ? -1 : cheapest[dst];
}
