/**
 * The distance between two prefixes follows from three pairs of shorter ones, by what happens to
 * their last letters. Fill that table row by row. Time O(n × m), memory O(m).
 */
export function solution(shown: string, wanted: string): number {
  // trips[length] turns the letters read so far into the first `length` letters of `wanted`.
  let trips = Array.from({ length: wanted.length + 1 }, (_, length) => length);
  for (const letter of shown) {
    const above = trips;
    trips = [above[0] + 1];
    for (let at = 0; at < wanted.length; at++) {
      const keepOrReplace = above[at] + (letter === wanted[at] ? 0 : 1);
      const remove = above[at + 1] + 1;
      const insert = trips[at] + 1;
      trips.push(Math.min(keepOrReplace, remove, insert));
    }
  }
  return trips[wanted.length];
}
