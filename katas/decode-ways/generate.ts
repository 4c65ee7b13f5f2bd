import type { GenerateArgs } from "@judge";
import { numDecodings } from "./solution.ts";

/** With a 9 after them, this many ones have the most readings that fit in 32 bits. */
const MOST_ONES = 44;

/**
 * `size` is the number of digits. The worst shape has as many readings as are allowed, and a
 * `dead-end` has almost as many until two zeros in the middle spoil them all.
 */
export function generate({ random, size, shape }: GenerateArgs): { s: string } {
  if (shape === "worst") return { s: "1".repeat(Math.min(size, MOST_ONES)).padEnd(size, "9") };
  if (shape === "dead-end") {
    const ones = "1".repeat(Math.min(Math.floor(size / 2), MOST_ONES));
    return { s: `${ones}00${ones}`.padEnd(size, "9").slice(0, size) };
  }
  while (true) {
    const digits = [...random.ints(size, 1, 26).join("").slice(0, size)];
    if (size <= 20 && random.chance(0.4)) digits[random.int(0, size - 1)] = random.pick("007");
    const s = digits.join("");
    if (numDecodings(s) < 2 ** 31) return { s };
  }
}
