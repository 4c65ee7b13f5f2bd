import type { GenerateArgs } from "@judge";

type Call = [name: string, point: number[]];

/** `size` is the number of calls. The worst shape fills a lattice first, and then only counts. */
export function generate({ random, size, shape }: GenerateArgs): { calls: Call[] } {
  const side = shape === "copies" ? 1 : Math.ceil(Math.sqrt(size) / (size > 100 ? 2 : 4));
  const spacing = size > 100 ? Math.floor(1000 / side) : 1;
  function callAt(turn: number): Call {
    const point = random.ints(2, 0, side).map((step) => step * spacing);
    if (shape === "worst") return [turn < size / 2 ? "add" : "count", point];
    if (shape === "copies") return [point[0] + point[1] === 0 ? "count" : "add", point];
    return [random.chance(0.6) ? "add" : "count", point];
  }
  return { calls: Array.from({ length: size }, (_, turn) => callAt(turn)) };
}
