import { type GenerateArgs, lines } from "@judge";

/**
 * `size` is the pipe's length. A short pipe has enough leaks to allow listening everywhere. In the
 * worst shape all gaps are odd, so none has a single middle.
 */
export function generate({ random, size, shape }: GenerateArgs): string {
  const count = size <= 100 ? random.int(Math.ceil(size / 4), Math.ceil(size / 2)) : 100;
  const leaks = shape === "worst" && size > 200
    ? random.distinctInts(count, 1, (size - 1) >> 1).sort((a, b) => a - b).map((half, i) =>
      2 * half + i % 2
    )
    : random.distinctInts(count, 1, size).sort((a, b) => a - b);
  return lines([size, count], leaks);
}
