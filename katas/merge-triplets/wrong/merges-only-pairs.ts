// WA: At most two triplets are merged, but each of the three places may need its own.
export function mergeTriplets(triplets: number[][], target: number[]): boolean {
  const useful = triplets.filter((triplet) => triplet.some((number, at) => number === target[at]));
  return useful.some((one) =>
    useful.some((other) => target.every((wanted, at) => Math.max(one[at], other[at]) === wanted))
  );
}
