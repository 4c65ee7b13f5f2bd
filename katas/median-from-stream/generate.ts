import type { GenerateArgs } from "@judge";

type Call = [string, ...number[]];

/** `size` is the number of calls. The worst shape asks for the median after every number. */
export function generate({ random, size, shape }: GenerateArgs): { calls: Call[] } {
  const reach = size <= 200 ? size : 100_000;
  const calls = Array.from({ length: size }, (_, at): Call => {
    const asks = shape === "worst"
      ? at % 2 === 1
      : at > 0 && (at === size - 1 || random.chance(0.4));
    return asks ? ["findMedian"] : ["addNum", random.int(-reach, reach)];
  });
  return { calls };
}
