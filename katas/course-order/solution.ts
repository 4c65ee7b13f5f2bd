// Kahn's algorithm: take any course that waits for nothing, and tell the courses that waited for
// it. Courses on a cycle are never freed. O(courses + pairs) time and space.
export function findOrder(numCourses: number, prerequisites: number[][]): number[] {
  const followers = Array.from({ length: numCourses }, (): number[] => []);
  const waitingFor = followers.map(() => 0);
  for (const [later, earlier] of prerequisites) {
    followers[earlier].push(later);
    waitingFor[later]++;
  }
  // The order is also the queue: the loop goes on to the courses that it appends.
  const order = [...followers.keys()].filter((course) => waitingFor[course] === 0);
  for (const course of order) {
    for (const follower of followers[course]) {
      waitingFor[follower]--;
      if (waitingFor[follower] === 0) order.push(follower);
    }
  }
  return order.length === numCourses ? order : [];
}

/** The same, for the rules as a program reads them. */
export function solution(n: number, rules: number[][]): number[] {
  const order = findOrder(n, rules.map(([before, after]) => [after - 1, before - 1]));
  return order.length > 0 ? order.map((course) => course + 1) : [-1];
}
