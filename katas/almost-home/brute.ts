// Adds up every run. O(n²) time.
export function closestReturn(steps: number[][]): number {
  let least = Infinity;
  for (const first of steps.keys()) {
    let [east, north] = [0, 0];
    for (const [dx, dy] of steps.slice(first)) {
      east += dx;
      north += dy;
      least = Math.min(least, east * east + north * north);
    }
  }
  return least;
}
