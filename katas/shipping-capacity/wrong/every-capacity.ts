// TLE: Trying the capacities one by one can take billions of rounds; halve their range instead.
export function solution(weights: number[], days: number): number {
  for (let capacity = weights.reduce((a, b) => Math.max(a, b));; capacity++) {
    let needed = 1;
    let load = 0;
    for (const weight of weights) {
      if (load + weight > capacity) {
        needed++;
        load = 0;
      }
      load += weight;
    }
    if (needed <= days) return capacity;
  }
}
