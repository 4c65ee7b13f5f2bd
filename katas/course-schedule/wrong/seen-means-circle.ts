// WA: Reaching a course by a second route counts as a circle; only one on the current path is.
export function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const needs = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, needed] of prerequisites) needs[course].push(needed);
  return [...needs.keys()].every((start) => {
    const seen = new Set<number>();
    const isPossible = (course: number): boolean => {
      if (seen.has(course)) return false;
      seen.add(course);
      return needs[course].every(isPossible);
    };
    return isPossible(start);
  });
}
