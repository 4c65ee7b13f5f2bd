// WA: A sliding window works only for positive numbers; here a sum that is too big can fall again.
export function solution(climbs: number[], target: number): number {
  let start = 0;
  let sum = 0;
  let stretches = 0;
  for (const [end, climb] of climbs.entries()) {
    sum += climb;
    while (sum > target && start < end) sum -= climbs[start++];
    if (sum === target) stretches++;
  }
  return stretches;
}
