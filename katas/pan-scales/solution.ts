// Meet in the middle: list the differences that each half of the weights can make, and look up what
// each difference of one half needs from the other. O(3^(n/2)) time and space.
export function fewestWeights(weights: number[], load: number): number {
  const half = weights.length >> 1;
  const fewestFor = new Map<number, number>();
  forEachPlacing(weights.slice(0, half), (difference, used) => {
    fewestFor.set(difference, Math.min(used, fewestFor.get(difference) ?? Infinity));
  });
  let fewest = Infinity;
  forEachPlacing(weights.slice(half), (difference, used) => {
    fewest = Math.min(fewest, used + (fewestFor.get(load - difference) ?? Infinity));
  });
  return fewest === Infinity ? -1 : fewest;
}

/** `difference` is the weights on the right less those on the left. */
function forEachPlacing(
  weights: number[],
  visit: (difference: number, used: number) => void,
): void {
  const place = (next: number, difference: number, used: number): void => {
    if (next === weights.length) return visit(difference, used);
    place(next + 1, difference, used);
    place(next + 1, difference + weights[next], used + 1);
    place(next + 1, difference - weights[next], used + 1);
  };
  place(0, 0, 0);
}
