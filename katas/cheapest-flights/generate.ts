import type { GenerateArgs } from "@judge";

interface Values {
  n: number;
  flights: number[][];
  src: number;
  dst: number;
  k: number;
}

/**
 * `size` is the number of cities, which stand in a row from `src` to `dst`. A long flight costs more
 * than the short ones that it spans, so the limit on stops matters. The worst shape has them all.
 */
export function generate({ random, size, shape }: GenerateArgs): Values {
  const n = Math.max(2, size);
  const cities = random.distinctInts(n, 0, n - 1);
  const flights: number[][] = [];
  for (let far = 1; far < n; far++) {
    for (let near = 0; near < far; near++) {
      if (shape === "random" && random.chance(0.3)) continue;
      const isBack = shape === "unreachable"
        ? far === n - 1
        : shape !== "worst" && random.chance(0.2);
      const [from, to] = isBack ? [far, near] : [near, far];
      const price = Math.min(10_000, (far - near) ** 2 + random.int(0, 2 * n));
      flights.push([cities[from], cities[to], price]);
    }
  }
  const k = shape === "random" ? random.int(0, n >> 1) : shape === "unreachable" ? n - 1 : n >> 3;
  return { n, flights: random.shuffle(flights), src: cities[0], dst: cities[n - 1], k };
}
