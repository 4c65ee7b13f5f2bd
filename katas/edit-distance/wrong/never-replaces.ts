// WA: You count a replacement as a removal and an insertion, but it takes only one trip.
export function solution(shown: string, wanted: string): number {
  let trips = Array.from({ length: wanted.length + 1 }, (_, length) => length);
  for (const letter of shown) {
    const above = trips;
    trips = [above[0] + 1];
    for (let at = 0; at < wanted.length; at++) {
      const keepOrReplace = above[at] + (letter === wanted[at] ? 0 : 2);
      const remove = above[at + 1] + 1;
      const insert = trips[at] + 1;
      trips.push(Math.min(keepOrReplace, remove, insert));
    }
  }
  return trips[wanted.length];
}
