/** Keeps each circle as a list of its children. */
export function solution(n: number, friendships: number[][]): number[][] {
  let circles = Array.from({ length: n }, (_, index) => [index + 1]);
  return friendships.map(([a, b]) => {
    const joined = circles.filter((circle) => circle.includes(a) || circle.includes(b));
    circles = [joined.flat(), ...circles.filter((circle) => !joined.includes(circle))];
    return [circles.length, Math.max(...circles.map((circle) => circle.length))];
  });
}
