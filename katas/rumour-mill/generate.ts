import type { GenerateArgs } from "@judge";

/** `size` is the number of people. In the worst shape most are friends of one, and the rest a tail. */
export function generate({ random, size, shape }: GenerateArgs): { friendships: number[][] } {
  const people = Math.max(2, size);
  const names = random.distinctInts(people, 0, people - 1);
  const parentOf = (person: number): number => {
    if (shape !== "worst") return random.int(0, person - 1);
    return person < 0.7 * people ? 0 : Math.max(0, person - random.int(1, 2));
  };
  const friendships = names.slice(1).map((name, i) =>
    random.shuffle([name, names[parentOf(i + 1)]])
  );
  return { friendships: random.shuffle(friendships) };
}
