import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ roads: number[][] }>): void {
  const { roads } = values!;
  const leader = Array.from({ length: roads.length + 1 }, (_, town) => town);
  const leaderOf = (town: number): number => {
    while (leader[town] !== town) town = leader[town] = leader[leader[town]];
    return town;
  };
  for (const [u, v] of roads) {
    ensure(leaderOf(u) !== leaderOf(v), `the road from ${u} to ${v} closes a loop`);
    leader[leaderOf(u)] = leaderOf(v);
  }
}
