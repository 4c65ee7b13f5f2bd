// The Markov chain tree theorem. Fix one chute at each depot in reach, in every way. The denominator
// counts the ways that deliver from everywhere. The numerator counts, for each depot on the parcel's
// route, the ways in which every route ends in delivery or at that depot. O(4^n n³) time.
export function expectedTrips(chutes: number[][]): string {
  const reached = new Set([0]);
  for (const depot of reached) chutes[depot].forEach((next) => reached.add(next));
  const senders = [...reached].filter((depot) => chutes[depot].length > 0);
  const chosen = new Map<number, number>();
  const endOf = (depot: number, stop: number): number => {
    for (const _ of senders) if (depot !== stop) depot = chosen.get(depot) ?? depot;
    return depot;
  };
  const allEnd = (stop: number): boolean =>
    senders.map((depot) => endOf(depot, stop)).every((end) => end === stop || !chosen.has(end));
  let [p, q] = [0, 0];
  const choose = (i: number): void => {
    if (i === senders.length) {
      if (allEnd(-1)) q++;
      p += senders.filter((stop) => endOf(0, stop) === stop && allEnd(stop)).length;
      return;
    }
    for (const next of chutes[senders[i]]) {
      chosen.set(senders[i], next);
      choose(i + 1);
    }
  };
  choose(0);
  if (q === 0) return "infinite";
  let common = q;
  while (p % common !== 0 || q % common !== 0) common--;
  return `${p / common}/${q / common}`;
}
