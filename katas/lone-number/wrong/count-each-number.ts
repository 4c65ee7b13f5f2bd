// TLE: Searching the whole list for each number takes N^2 steps; let the pairs cancel in one pass.
export function solution(numbers: number[]): number {
  for (const number of numbers) {
    let times = 0;
    for (let at = 0; at < numbers.length; at++) if (numbers[at] === number) times++;
    if (times === 1) return number;
  }
  return -1;
}
