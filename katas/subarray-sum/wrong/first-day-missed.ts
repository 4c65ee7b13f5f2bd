// WA: Stretches that start on the first day are missed; count the total 0 as seen before you begin.
export function solution(climbs: number[], target: number): number {
  const visits = new Map<number, number>();
  let altitude = 0;
  let stretches = 0;
  for (const climb of climbs) {
    altitude += climb;
    stretches += visits.get(altitude - target) ?? 0;
    visits.set(altitude, (visits.get(altitude) ?? 0) + 1);
  }
  return stretches;
}
