import type { GenerateArgs } from "@judge";

/** `size` is the length. The worst shape has no zero to stop at: it is ±1, with up to 30 of ±2. */
export function generate({ random, size, shape }: GenerateArgs): { nums: number[] } {
  if (shape === "worst") {
    const twos = new Set(random.distinctInts(Math.min(30, Math.ceil(size / 3)), 0, size - 1));
    const sizes = Array.from({ length: size }, (_, position) => twos.has(position) ? 2 : 1);
    return { nums: sizes.map((factor) => factor * random.pick([-1, 1])) };
  }
  const largest = Math.min(10, 2 + Math.floor(size / 4));
  let sinceZero = 1;
  const nums = random.ints(size, -largest, largest).map((drawn) => {
    const factor = Math.abs(sinceZero * drawn) < 2 ** 31 ? drawn : 0;
    sinceZero = sinceZero * factor || 1;
    return factor;
  });
  return { nums };
}
