// WA: A ferry too small for the heaviest crate is being accepted; start the search at that weight.
export function solution(weights: number[], days: number): number {
  let low = 1;
  let high = weights.reduce((a, b) => a + b);
  while (low < high) {
    const capacity = Math.floor((low + high) / 2);
    let needed = 1;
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
