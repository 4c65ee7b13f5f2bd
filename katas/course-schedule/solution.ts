// Kahn's algorithm: takes each course once nothing is missing for it. O(V + E) time and space.
export function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const missing = new Array<number>(numCourses).fill(0);
  const unlocks = missing.map((): number[] => []);
  for (const [course, needed] of prerequisites) {
    missing[course]++;
    unlocks[needed].push(course);
  }
  const taken = [...missing.keys()].filter((course) => missing[course] === 0);
  // The loop also visits the courses that are pushed meanwhile.
  for (const course of taken) {
    for (const later of unlocks[course]) {
      missing[later]--;
      if (missing[later] === 0) taken.push(later);
    }
  }
  return taken.length === numCourses;
}
