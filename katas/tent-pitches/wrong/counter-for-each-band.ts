// TLE: Updating a counter for every band that a puddle spans takes quadratic time.
export function countPitches(field: number[], tent: number[], puddles: number[][]): number {
  const [columns, rows] = field.map((length, axis) => length - tent[axis] + 1);
  const sides = puddles.flatMap(([x1, y1, x2, y2]) => {
    const span = [Math.max(y1 - tent[1] + 1, 0), Math.min(y2, rows)];
    return [[Math.max(x1 - tent[0] + 1, 0), 1, ...span], [Math.min(x2, columns), -1, ...span]];
  }).sort((a, b) => a[0] - b[0]);
  const cuts = [...new Set(sides.flatMap((side) => side.slice(2)))].sort((a, b) => a - b);
  const covers = cuts.map(() => 0);
  let [pitches, swept, blocked] = [columns * rows, 0, 0];
  for (const [x, change, bottom, top] of sides) {
    pitches -= (x - swept) * blocked;
    swept = x;
    for (let band = cuts.indexOf(bottom); cuts[band] < top; band++) {
      if (covers[band] === 0 || covers[band] + change === 0) {
        blocked += change * (cuts[band + 1] - cuts[band]);
      }
      covers[band] += change;
    }
  }
  return pitches;
}
