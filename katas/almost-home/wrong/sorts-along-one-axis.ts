// TLE: Skipping the pairs that are far apart on one axis saves nothing when the walk keeps to a line.
export function closestReturn(steps: number[][]): number {
  const positions = [{ x: 0, y: 0 }];
  steps.forEach(([dx, dy], i) =>
    positions.push({ x: positions[i].x + dx, y: positions[i].y + dy })
  );
  positions.sort((a, b) => a.x - b.x);
  let least = Infinity;
  positions.forEach(({ x, y }, i) => {
    for (let j = i + 1; j < positions.length && (positions[j].x - x) ** 2 < least; j++) {
      least = Math.min(least, (positions[j].x - x) ** 2 + (positions[j].y - y) ** 2);
    }
  });
  return least;
}
