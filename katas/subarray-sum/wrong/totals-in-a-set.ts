// WA: A running total that came up several times counts only once, but each time starts a stretch.
export function solution(climbs: number[], target: number): number {
  const visited = new Set([0]);
  let altitude = 0;
  let stretches = 0;
  for (const climb of climbs) {
    altitude += climb;
    if (visited.has(altitude - target)) stretches++;
    visited.add(altitude);
  }
  return stretches;
}
