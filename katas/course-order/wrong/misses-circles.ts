// WA: When the rules form a circle, you return the courses taken so far, but there is no order.
export function solution(n: number, rules: number[][]): number[] {
  const courses = Array.from({ length: n }, (_, index) => index + 1);
  const followers = Array.from({ length: n + 1 }, (): number[] => []);
  const waitingFor = new Int32Array(n + 1);
  for (const [before, after] of rules) {
    followers[before].push(after);
    waitingFor[after]++;
  }

  const order = courses.filter((course) => waitingFor[course] === 0);
  for (const course of order) {
    for (const follower of followers[course]) {
      waitingFor[follower]--;
      if (waitingFor[follower] === 0) order.push(follower);
    }
  }
  return order.length > 0 ? order : [-1];
}
