import type { GenerateArgs } from "@judge";

interface Values {
  triplets: number[][];
  target: number[];
}

/** `size` is the number of triplets. In the worst shape only the last three are of any use. */
export function generate({ random, size, shape }: GenerateArgs): Values {
  const most = size > 100 ? 1000 : 4;
  const target = random.ints(3, most / 2, most);
  const triplets = Array.from({ length: size }, (_, at) =>
    target.map((wanted, place) => {
      if (shape !== "worst") return random.int(1, Math.min(most, wanted + 1));
      return at === size - 1 - place ? wanted : random.int(1, wanted - 1);
    }));
  return { triplets, target };
}
