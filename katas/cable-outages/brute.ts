// Removes each cable in turn, and spreads power from the plants. O(m (n + m)) time.
export function housesCutOff(sites: string, cables: number[][]): number[] {
  const exits = Array.from(sites, (): number[][] => []);
  for (const cable of cables) cable.forEach((site) => exits[site].push(cable));
  const plants = [...exits.keys()].filter((site) => sites[site] === "P");
  const litWithout = (failed?: number[]): number => {
    const live = new Set(plants);
    let lit = 0;
    for (const site of live) {
      if (sites[site] === "H") lit++;
      for (const cable of exits[site]) if (cable !== failed) live.add(cable[0]).add(cable[1]);
    }
    return lit;
  };
  const lit = litWithout();
  return cables.map((cable) => lit - litWithout(cable));
}
