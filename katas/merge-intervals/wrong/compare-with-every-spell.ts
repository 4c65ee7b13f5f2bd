// TLE: Comparing each interval with all the others takes N^2 steps; once sorted, one is enough.
export function solution(watches: number[][]): number[][] {
  let spells: number[][] = [];
  for (let [start, end] of watches) {
    const apart: number[][] = [];
    for (const spell of spells) {
      if (spell[1] < start || end < spell[0]) apart.push(spell);
      else [start, end] = [Math.min(start, spell[0]), Math.max(end, spell[1])];
    }
    apart.push([start, end]);
    spells = apart;
  }
  return spells.sort((a, b) => a[0] - b[0]);
}
