// A stretch adds up to the target when it starts at an altitude exactly that far below where it
// ends. So count how often each altitude has been visited so far. O(N) time and memory.
export function solution(climbs: number[], target: number): number {
  const visits = new Map<number, number>();
  let altitude = 0;
  let stretches = 0;
  for (const climb of climbs) {
    visits.set(altitude, (visits.get(altitude) ?? 0) + 1);
    altitude += climb;
    stretches += visits.get(altitude - target) ?? 0;
  }
  return stretches;
}
