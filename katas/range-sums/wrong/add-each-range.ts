// TLE: Adding up each range afresh takes N × Q steps; do the adding once, before the questions.
export function solution(changes: number[], ranges: number[][]): number[] {
  return ranges.map(([first, last]) => {
    let sum = 0;
    for (let day = first; day <= last; day++) sum += changes[day];
    return sum;
  });
}
