import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  if (shape !== "worst") return lines(size, random.ints(size, 1, random.int(1, size)));
  // The same long round twice: half of all starts lead to a run of half the list.
  const round = random.distinctInts(Math.ceil(size / 2), 1, 1e9);
  return lines(size, round.concat(round).slice(0, size));
}
