// WA: The intervals are merged in the order given, but they must be sorted by start first.
export function solution(watches: number[][]): number[][] {
  const spells: number[][] = [];
  for (const [start, end] of watches) {
    const latest = spells.at(-1);
    if (latest && start <= latest[1]) latest[1] = Math.max(latest[1], end);
    else spells.push([start, end]);
  }
  return spells;
}
