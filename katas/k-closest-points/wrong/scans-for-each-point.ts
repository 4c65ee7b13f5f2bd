// TLE: All the points are scanned once for each of the k that are chosen.
export function kClosest(points: number[][], k: number): number[][] {
  const square = ([x, y]: number[]): number => x * x + y * y;
  return Array.from({ length: k }, () => {
    let nearest = 0;
    for (let at = 1; at < points.length; at++) {
      if (square(points[at]) < square(points[nearest])) nearest = at;
    }
    return points.splice(nearest, 1)[0];
  });
}
