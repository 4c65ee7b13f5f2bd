// WA: The last load is not counted as a day, so the ferry gets one crossing too many.
export function solution(weights: number[], days: number): number {
  let low = weights.reduce((a, b) => Math.max(a, b));
  let high = weights.reduce((a, b) => a + b);
  while (low < high) {
    const capacity = Math.floor((low + high) / 2);
    let needed = 0;
    let load = 0;
    for (const weight of weights) {
      if (load + weight > capacity) [needed, load] = [needed + 1, 0];
      load += weight;
    }
    if (needed <= days) high = capacity;
    else low = capacity + 1;
  }
  return low;
}
