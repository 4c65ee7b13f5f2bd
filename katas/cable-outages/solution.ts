// With all plants merged into one root, only a bridge cuts anything off: the houses below it in a
// depth-first search. O(n + m) time and space.
export function housesCutOff(sites: string, cables: number[][]): number[] {
  const root = sites.length;
  const nodeOf = (site: number): number => sites[site] === "P" ? root : site;
  const exits = Array.from({ length: root + 1 }, (): { to: number; cable: number }[] => []);
  cables.forEach(([a, b], cable) => {
    exits[nodeOf(a)].push({ to: nodeOf(b), cable });
    exits[nodeOf(b)].push({ to: nodeOf(a), cable });
  });
  const losses = cables.map(() => 0);
  const arrival = new Int32Array(exits.length);
  let clock = 0;

  /** The houses in the node's subtree, and the earliest arrival that a cable from it leads to. */
  const explore = (node: number, entry?: number): { houses: number; earliest: number } => {
    let earliest = arrival[node] = ++clock;
    let houses = Number(sites[node] === "H");
    for (const { to, cable } of exits[node]) {
      if (cable === entry) continue;
      if (arrival[to]) {
        earliest = Math.min(earliest, arrival[to]);
        continue;
      }
      const below = explore(to, cable);
      if (below.earliest > arrival[node]) losses[cable] = below.houses;
      houses += below.houses;
      earliest = Math.min(earliest, below.earliest);
    }
    return { houses, earliest };
  };
  explore(root);
  return losses;
}
