// WA: With a target of 0, empty stretches are counted; look up a running total before storing it.
export function solution(climbs: number[], target: number): number {
  const visits = new Map([[0, 1]]);
  let altitude = 0;
  let stretches = 0;
  for (const climb of climbs) {
    altitude += climb;
    visits.set(altitude, (visits.get(altitude) ?? 0) + 1);
    stretches += visits.get(altitude - target) ?? 0;
  }
  return stretches;
}
