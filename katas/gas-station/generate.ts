import type { GenerateArgs } from "@judge";

/**
 * `size` is the number of stations. The tank's levels on the lap are drawn first, and stay above
 * the final one, so that no other start works. In the worst shape every other start fails late.
 */
export function generate({ random, size, shape }: GenerateArgs): { gas: number[]; cost: number[] } {
  const most = size > 100 ? 10_000 : 8;
  const isShort = shape === "short" || (shape === "random" && random.chance(0.3));
  const left = isShort ? -1 : shape === "worst" ? 0 : random.int(0, 1);
  const isLevel = shape === "worst" || shape === "short";
  const levels = [0, ...random.ints(size - 1, 2, isLevel ? 2 : most), left];
  const shift = shape === "worst" ? 1 : random.int(0, size - 1);
  const gains = Array.from({ length: size }, (_, station) => {
    const leg = (station + shift) % size;
    return levels[leg + 1] - levels[leg];
  });
  const limit = Math.min(10_000, most + 1);
  const cost = gains.map((gain) =>
    random.int(Math.max(0, -gain), Math.max(-gain, limit - Math.max(0, gain)))
  );
  return { gas: cost.map((burnt, station) => burnt + gains[station]), cost };
}
