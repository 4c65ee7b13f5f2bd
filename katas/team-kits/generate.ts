import type { GenerateArgs, Random } from "@judge";

interface Season {
  kits: number[][];
  matches: number[][];
}

/** `size` is the number of teams. Large random seasons keep to a hidden choice that works. */
export function generate({ random, size, shape }: GenerateArgs): Season {
  if (shape === "worst" && size >= 8) return deadEnd(random, size);
  const teams = Math.max(2, size);
  const kits = Array.from(
    { length: teams },
    () => random.chance(0.1) ? random.ints(2, 1, 3) : random.distinctInts(2, 1, 3),
  );
  const worn = kits.map((pair) => random.pick(pair));
  const matches = Array.from(
    { length: Math.min(2 * teams, 1e5) },
    () => random.distinctInts(2, 0, teams - 1).sort((a, b) => a - b),
  );
  return {
    kits,
    matches: matches.filter(([a, b]) => worn[a] !== worn[b] || size <= 10 && random.chance(0.7)),
  };
}

/** Half the teams have a kit that sets off a chain through the other half, which ends in a clash. */
function deadEnd(random: Random, teams: number): Season {
  const starters = teams >> 1;
  const kits = Array.from({ length: starters }, () => [1, 1e6]);
  const chain = random.distinctInts(teams - starters, starters, teams - 1);
  const twin = chain.pop()!;
  chain.forEach((team, i) => kits[team] = [i + 1, i + 2]);
  kits[twin] = kits[chain.at(-1)!];
  const matches = chain.slice(1).map((team, i) => [chain[i], team]);
  matches.push([chain.at(-2)!, twin], [chain.at(-1)!, twin]);
  for (let team = 0; team < starters; team++) matches.push([team, chain[0]]);
  return {
    kits: kits.map((pair) => random.shuffle(pair)),
    matches: random.shuffle(matches.map((match) => match.sort((a, b) => a - b))),
  };
}
