// Works out all that each course needs, directly or not, and looks for one that needs itself. O(V³).
export function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const needs = Array.from({ length: numCourses }, () => new Set<number>());
  for (const [course, needed] of prerequisites) needs[course].add(needed);
  for (const via of needs.keys()) {
    for (const needed of needs) {
      if (needed.has(via)) needs[via].forEach((course) => needed.add(course));
    }
  }
  return needs.every((needed, course) => !needed.has(course));
}
