// Add up every stretch.
export function solution(climbs: number[], target: number): number {
  let stretches = 0;
  for (let start = 0; start < climbs.length; start++) {
    for (let end = start + 1; end <= climbs.length; end++) {
      if (climbs.slice(start, end).reduce((a, b) => a + b) === target) stretches++;
    }
  }
  return stretches;
}
