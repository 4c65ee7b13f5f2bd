// Keeps each point that has fewer than k points nearer than itself. O(n²) time.
export function kClosest(points: number[][], k: number): number[][] {
  return points.filter(([x, y]) =>
    points.filter(([a, b]) => a ** 2 + b ** 2 < x ** 2 + y ** 2).length < k
  );
}
