import type { GenerateArgs } from "@judge";

interface Values {
  times: number[][];
  n: number;
  k: number;
}

/** `size` is the number of nodes. The worst shape is one chain, with further links that lead back. */
export function generate({ random, size, shape }: GenerateArgs): Values {
  const n = Math.max(2, size);
  const order = random.distinctInts(n, 1, n);
  const links = new Map<number, number[]>();
  function link(from: number, to: number): void {
    const delay = random.int(shape === "dense" ? 1 : 0, size > 12 ? 100 : 9);
    if (from !== to) links.set(from * n + to, [order[from], order[to], delay]);
  }
  const isReached = shape !== "random" || random.chance(0.6);
  for (let node = 1; node < n && isReached; node++) {
    link(shape === "worst" ? node - 1 : random.int(0, node - 1), node);
  }
  const wanted = shape === "dense" ? 0.6 * n * n : shape === "worst" || n > 100 ? 1.2 * n : 3 * n;
  while (links.size < Math.min(Math.floor(wanted), Math.ceil(0.61 * n * (n - 1)))) {
    const [from, to] = random.ints(2, 0, n - 1);
    if (shape !== "worst" || from > to) link(from, to);
  }
  return { times: random.shuffle([...links.values()]), n, k: order[0] };
}
