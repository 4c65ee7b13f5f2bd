// A run joins two of the walker's positions, so this is their closest pair. Solve each side of a
// vertical line, and then the strip along it. O(n log n) time and O(n) space.
interface Point {
  x: number;
  y: number;
}

export function closestReturn(steps: number[][]): number {
  const positions: Point[] = [{ x: 0, y: 0 }];
  steps.forEach(([dx, dy], i) =>
    positions.push({ x: positions[i].x + dx, y: positions[i].y + dy })
  );
  let least = Infinity;

  /** Compares points that are given from west to east, and returns them from south to north. */
  const search = (points: Point[]): Point[] => {
    if (points.length === 1) return points;
    const half = points.length >> 1;
    const line = points[half].x;
    const northwards = merge(search(points.slice(0, half)), search(points.slice(half)));
    const strip = northwards.filter(({ x }) => (x - line) ** 2 < least);
    strip.forEach(({ x, y }, i) => {
      for (let j = i + 1; j < strip.length && (strip[j].y - y) ** 2 < least; j++) {
        least = Math.min(least, (strip[j].x - x) ** 2 + (strip[j].y - y) ** 2);
      }
    });
    return northwards;
  };
  search(positions.sort((a, b) => a.x - b.x));
  return least;
}

function merge(west: Point[], east: Point[]): Point[] {
  const merged: Point[] = [];
  let taken = 0;
  for (const point of west) {
    while (taken < east.length && east[taken].y < point.y) merged.push(east[taken++]);
    merged.push(point);
  }
  while (taken < east.length) merged.push(east[taken++]);
  return merged;
}
