// In order of start, each watch either joins the latest spell or begins a new one.
// O(N log N) time, O(N) memory.
export function solution(watches: number[][]): number[][] {
  const spells: number[][] = [];
  for (const [start, end] of watches.toSorted((a, b) => a[0] - b[0])) {
    const latest = spells.at(-1);
    if (latest !== undefined && start <= latest[1]) latest[1] = Math.max(latest[1], end);
    else spells.push([start, end]);
  }
  return spells;
}
