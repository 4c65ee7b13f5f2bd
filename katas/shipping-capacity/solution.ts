// A bigger ferry never needs more days, so binary search for the smallest that is quick enough,
// loading each day as full as it goes. O(N log W) time for a total weight W, O(1) extra memory.
export function solution(weights: number[], days: number): number {
  let low = weights.reduce((heaviest, weight) => Math.max(heaviest, weight));
  let high = weights.reduce((total, weight) => total + weight);
  while (low < high) {
    const capacity = Math.floor((low + high) / 2);
    if (daysNeeded(weights, capacity) <= days) high = capacity;
    else low = capacity + 1;
  }
  return low;
}

/** The fewest days for a ferry that can carry the heaviest crate. */
function daysNeeded(weights: number[], capacity: number): number {
  let days = 1;
  let load = 0;
  for (const weight of weights) {
    if (load + weight > capacity) {
      days++;
      load = 0;
    }
    load += weight;
  }
  return days;
}
