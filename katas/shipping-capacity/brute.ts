// Day by day, find the best capacity for the first k crates by trying every choice of last load.
export function solution(weights: number[], days: number): number {
  let capacityFor = [0, ...weights.map(() => Infinity)];
  for (let day = 0; day < days; day++) {
    capacityFor = capacityFor.map((best, crates, yesterday) => {
      let load = 0;
      for (let first = crates - 1; first >= 0; first--) {
        load += weights[first];
        best = Math.min(best, Math.max(yesterday[first], load));
      }
      return best;
    });
  }
  return capacityFor[weights.length];
}
