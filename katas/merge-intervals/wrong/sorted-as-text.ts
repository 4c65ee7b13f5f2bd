// WA: The times are being sorted as text, which puts 100 before 20.
export function solution(watches: number[][]): number[][] {
  const spells: number[][] = [];
  for (const [start, end] of watches.sort()) {
    const latest = spells.at(-1);
    if (latest && start <= latest[1]) latest[1] = Math.max(latest[1], end);
    else spells.push([start, end]);
  }
  return spells;
}
