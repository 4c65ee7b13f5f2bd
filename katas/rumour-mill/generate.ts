import type { GenerateArgs } from "@judge";

/** `size` is the number of people. The worst shape has a hub of many short chains, and a long tail. */
export function generate({ random, size, shape }: GenerateArgs): { friendships: number[][] } {
  const people = Math.max(2, size);
  const names = random.distinctInts(people, 0, people - 1);
  const parentOf = (person: number): number => {
    if (shape !== "worst") return random.int(0, person - 1);
    if (person < 0.9 * people) return person % 2 && random.chance(0.9) ? 0 : person - 1;
    return Math.max(0, person - random.int(1, 2));
  };
  const friendships = names.slice(1).map((name, i) =>
    random.shuffle([name, names[parentOf(i + 1)]])
  );
  return { friendships: random.shuffle(friendships) };
}
