import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ friendships: number[][] }>): void {
  const { friendships } = values!;
  const leader = Array.from({ length: friendships.length + 1 }, (_, person) => person);
  const leaderOf = (person: number): number => {
    while (leader[person] !== person) person = leader[person] = leader[leader[person]];
    return person;
  };
  for (const [a, b] of friendships) {
    ensure(leaderOf(a) !== leaderOf(b), `the friendship of ${a} and ${b} closes a loop`);
    leader[leaderOf(a)] = leaderOf(b);
  }
}
