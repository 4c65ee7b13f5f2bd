// WA: An interval that lies inside a longer one cuts it short; keep the later of the two ends.
export function solution(watches: number[][]): number[][] {
  const spells: number[][] = [];
  for (const [start, end] of watches.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    const latest = spells.at(-1);
    if (latest && start <= latest[1]) latest[1] = end;
    else spells.push([start, end]);
  }
  return spells;
}
