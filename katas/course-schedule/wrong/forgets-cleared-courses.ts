// TLE: A course that has proved free of circles is searched again on every route that leads to it.
export function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const needs = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, needed] of prerequisites) needs[course].push(needed);
  const onPath = needs.map(() => false);
  const isPossible = (course: number): boolean => {
    if (onPath[course]) return false;
    onPath[course] = true;
    const possible = needs[course].every(isPossible);
    onPath[course] = false;
    return possible;
  };
  return [...needs.keys()].every(isPossible);
}
