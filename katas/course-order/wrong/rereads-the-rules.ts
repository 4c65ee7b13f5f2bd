// TLE: You read all the rules again for each course; list each course's followers once.
export function solution(n: number, rules: number[][]): number[] {
  const waitingFor = new Int32Array(n + 1);
  for (const [, after] of rules) waitingFor[after]++;
  const courses = Array.from({ length: n }, (_, index) => index + 1);
  const order = courses.filter((course) => waitingFor[course] === 0);
  for (const course of order) {
    for (const [before, after] of rules) {
      if (before === course && --waitingFor[after] === 0) order.push(after);
    }
  }
  return order.length === n ? order : [-1];
}
