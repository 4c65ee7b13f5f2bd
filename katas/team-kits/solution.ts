// 2-SAT: a kit forces each opponent out of that colour. Kosaraju's method orders the strong
// components of these implications, and each team takes its later kit. O(n + m) time and space.
export function chooseKits(kits: number[][], matches: number[][]): string {
  // Team t's kits are 2t and 2t + 1, so `kit ^ 1` is the same team's other kit.
  const colours = kits.flat();
  const clashes = colours.map((): number[] => []);
  for (const [a, b] of matches) {
    for (const kit of [2 * a, 2 * a + 1]) {
      for (const rival of [2 * b, 2 * b + 1]) {
        if (colours[kit] !== colours[rival]) continue;
        clashes[kit].push(rival);
        clashes[rival].push(kit);
      }
    }
  }

  const finished: number[] = [];
  const isSeen = colours.map(() => false);
  const follow = (kit: number): void => {
    if (isSeen[kit]) return;
    isSeen[kit] = true;
    for (const rival of clashes[kit]) follow(rival ^ 1);
    finished.push(kit);
  };
  for (const kit of colours.keys()) follow(kit);

  const component = new Array<number>(colours.length);
  const gather = (kit: number, rank: number): void => {
    if (component[kit] !== undefined) return;
    component[kit] = rank;
    // What clashes with the team's other kit forces this one.
    for (const cause of clashes[kit ^ 1]) gather(cause, rank);
  };
  finished.reverse().forEach(gather);

  const leads = kits.map((_, team) => component[2 * team] - component[2 * team + 1]);
  if (leads.includes(0)) return "impossible";
  return leads.map((lead) => lead > 0 ? "H" : "A").join("");
}
