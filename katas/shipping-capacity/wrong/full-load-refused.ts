// WA: A load that weighs exactly the capacity is being refused, but it fits.
export function solution(weights: number[], days: number): number {
  let low = weights.reduce((a, b) => Math.max(a, b));
  let high = weights.reduce((a, b) => a + b);
  while (low < high) {
    const capacity = Math.floor((low + high) / 2);
    let needed = 1;
    let load = 0;
    for (const weight of weights) {
      if (load + weight >= capacity) [needed, load] = [needed + 1, 0];
      load += weight;
    }
    if (needed <= days) high = capacity;
    else low = capacity + 1;
  }
  return low;
}
