// WA: Intervals that only touch, such as 1 4 and 4 6, are being kept apart.
export function solution(watches: number[][]): number[][] {
  const spells: number[][] = [];
  for (const [start, end] of watches.sort((a, b) => a[0] - b[0])) {
    const latest = spells.at(-1);
    if (latest && start < latest[1]) latest[1] = Math.max(latest[1], end);
    else spells.push([start, end]);
  }
  return spells;
}
