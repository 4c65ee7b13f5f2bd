import type { GenerateArgs } from "@judge";

/**
 * `size` is the number of steps. The worst walk goes north and back, and then east and back, stopping
 * on each way back between the stops of the way out. Its first step is long and the rest are short, so the longest step
 * says little about how soon it can return.
 */
export function generate({ random, size, shape }: GenerateArgs): { steps: number[][] } {
  if (shape !== "worst" || size < 5) {
    const longest = size > 30 ? 10000 : 5 * size;
    return { steps: Array.from({ length: size }, () => random.ints(2, -longest, longest)) };
  }
  const arm = (): number[][] => {
    const out = Array.from({ length: (size - 1) >> 2 }, (_, i) => 20 * (i + 1));
    const back = out.map((along) => along - random.int(7, 13)).reverse();
    return out.concat(back).map((along) => [random.int(0, 4), along]);
  };
  const stops = [[-10000, -10000], [0, 0]].concat(arm(), arm().map((stop) => stop.reverse()));
  return { steps: stops.slice(1).map(([x, y], i) => [x - stops[i][0], y - stops[i][1]]) };
}
