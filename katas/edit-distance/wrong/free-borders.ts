// WA: Your table's first row and column are 0, but making k letters from none takes k trips.
export function solution(shown: string, wanted: string): number {
  // Without the "-" of convert.ts, this errs on an empty word as `minDistance` would.
  [shown, wanted] = [shown.replace("-", ""), wanted.replace("-", "")];
  let trips = Array.from({ length: wanted.length + 1 }, () => 0);
  for (const letter of shown) {
    const above = trips;
    trips = [0];
    for (let at = 0; at < wanted.length; at++) {
      const keepOrReplace = above[at] + (letter === wanted[at] ? 0 : 1);
      const remove = above[at + 1] + 1;
      const insert = trips[at] + 1;
      trips.push(Math.min(keepOrReplace, remove, insert));
    }
  }
  return trips[wanted.length];
}
