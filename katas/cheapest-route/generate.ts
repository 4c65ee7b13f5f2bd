import { type GenerateArgs, lines, type Random } from "@judge";

const MAX_FARE = 1e9;

export function generate({ random, size, shape }: GenerateArgs): string {
  const n = Math.max(2, size);
  const harbours = [1, ...random.distinctInts(n - 2, 2, n - 1), n];
  const build = shape === "worst" ? longRoute : shape === "hub" ? hub : tangle;
  const ferries = random.shuffle(build(random, n))
    .map(([from, to, fare]) => [harbours[from], harbours[to], fare]);
  return lines([[n, ferries.length], ...ferries]);
}

// These three number the harbours from 0, the start, to n - 1, the goal.

function tangle(random: Random, n: number): number[][] {
  const count = n <= 20 ? random.int(n - 2, 3 * n) : Math.min(4 * n, 100_000);
  return Array.from({ length: count }, () => [
    ...random.distinctInts(2, 0, n - 1),
    random.int(1, n <= 200 ? n + 3 : MAX_FARE),
  ]);
}

/** The cheapest route calls at every harbour, and dear ferries reach them all early. */
function longRoute(random: Random, n: number): number[][] {
  return Array.from({ length: n - 1 }, (_, from) => [
    [from, from + 1, random.int(1, 1000)],
    [random.int(0, from), from + 1, random.int(MAX_FARE / 2, MAX_FARE)],
  ]).flat();
}

/** One harbour is reached more cheaply again and again, and has many departures to go through. */
function hub(random: Random, n: number): number[][] {
  const centre = Math.floor((n - 1) / 2);
  const ferries = [[centre, n - 1, MAX_FARE]];
  for (let from = 0; from < centre; from++) {
    if (from + 1 < centre) ferries.push([from, from + 1, 1]);
    ferries.push([from, centre, 2 * (centre - from)]);
  }
  for (let to = centre + 1; to < n - 1; to++) {
    for (const fare of random.ints(2, 1, MAX_FARE)) ferries.push([centre, to, fare]);
  }
  return ferries;
}
