// A triplet that exceeds the target anywhere can never be used, and any other does no harm, so
// merge all the others. O(n) time, O(1) space.
export function mergeTriplets(triplets: number[][], target: number[]): boolean {
  let merged = [0, 0, 0];
  for (const triplet of triplets) {
    if (triplet.some((number, place) => number > target[place])) continue;
    merged = merged.map((number, place) => Math.max(number, triplet[place]));
  }
  return merged.every((number, place) => number === target[place]);
}
