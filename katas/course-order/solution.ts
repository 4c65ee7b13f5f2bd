/**
 * Kahn's algorithm: take any course that waits for nothing, and tell the courses that waited for
 * it. Courses on a circle of rules are never freed. Time and memory O(n + m).
 */
export function solution(n: number, rules: number[][]): number[] {
  const courses = Array.from({ length: n }, (_, index) => index + 1);
  const followers = Array.from({ length: n + 1 }, (): number[] => []);
  const waitingFor = new Int32Array(n + 1);
  for (const [before, after] of rules) {
    followers[before].push(after);
    waitingFor[after]++;
  }

  // The order is also the queue: the loop goes on to the courses that it appends.
  const order = courses.filter((course) => waitingFor[course] === 0);
  for (const course of order) {
    for (const follower of followers[course]) {
      waitingFor[follower]--;
      if (waitingFor[follower] === 0) order.push(follower);
    }
  }
  return order.length === n ? order : [-1];
}
