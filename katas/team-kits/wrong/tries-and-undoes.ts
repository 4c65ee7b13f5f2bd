// TLE: Trying a kit and undoing what it forced can walk the same long dead end once for each team.
export function chooseKits(kits: number[][], matches: number[][]): string {
  const opponents = kits.map((): number[] => []);
  for (const [a, b] of matches) {
    opponents[a].push(b);
    opponents[b].push(a);
  }
  const sides = kits.map(() => -1);
  const tryKit = (first: number, side: number): boolean => {
    sides[first] = side;
    const forced = [first];
    for (const team of forced) {
      const colour = kits[team][sides[team]];
      for (const other of opponents[team]) {
        if (sides[other] < 0 && kits[other].includes(colour)) {
          sides[other] = 1 - kits[other].indexOf(colour);
          forced.push(other);
        }
        if (sides[other] < 0 || kits[other][sides[other]] !== colour) continue;
        for (const each of forced) sides[each] = -1;
        return false;
      }
    }
    return true;
  };
  const works = kits.every((_, team) => sides[team] >= 0 || tryKit(team, 0) || tryKit(team, 1));
  return works ? sides.map((side) => "HA"[side]).join("") : "impossible";
}
