// Floyd and Warshall's algorithm, for all pairs of nodes. O(n³) time.
export function networkDelayTime(times: number[][], n: number, k: number): number {
  const nodes = [...Array(n).keys()];
  const least = nodes.map((from) => nodes.map((to): number => from === to ? 0 : Infinity));
  for (const [from, to, delay] of times) least[from - 1][to - 1] = delay;
  for (const via of nodes) {
    for (const row of least) {
      for (const to of nodes) row[to] = Math.min(row[to], row[via] + least[via][to]);
    }
  }
  const last = Math.max(...least[k - 1]);
  return last === Infinity ? -1 : last;
}
