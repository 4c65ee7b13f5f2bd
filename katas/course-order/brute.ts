/** Again and again, reads all the rules to find a course that may be taken now. */
export function solution(n: number, rules: number[][]): number[] {
  const courses = Array.from({ length: n }, (_, index) => index + 1);
  const order: number[] = [];
  const mayTake = (course: number): boolean =>
    !order.includes(course) &&
    rules.every(([before, after]) => after !== course || order.includes(before));
  while (order.length < n) {
    const course = courses.findLast(mayTake);
    if (course === undefined) return [-1];
    order.push(course);
  }
  return order;
}
