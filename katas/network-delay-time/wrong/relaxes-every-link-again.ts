// TLE: Going over all the links once for each node takes O(n · m) time. Take the nodes in order of time.
export function networkDelayTime(times: number[][], n: number, k: number): number {
  const arrival = Array.from({ length: n }, (_, node): number => node === k - 1 ? 0 : Infinity);
  for (let round = 1; round < n; round++) {
    for (const [from, to, delay] of times) {
      arrival[to - 1] = Math.min(arrival[to - 1], arrival[from - 1] + delay);
    }
  }
  return arrival.includes(Infinity) ? -1 : arrival.reduce((a, b) => Math.max(a, b));
}
