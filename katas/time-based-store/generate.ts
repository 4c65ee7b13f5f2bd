import type { GenerateArgs } from "@judge";

type Call = [string, ...(string | number)[]];

/**
 * `size` is the number of calls. The shape "long" has the longest keys and values. The worst shape
 * sets one key many times, and then asks about times all through its history.
 */
export function generate({ random, size, shape }: GenerateArgs): { calls: Call[] } {
  const word = (): string =>
    random.word(shape === "long" ? 100 : 2, "abcdefghijklmnopqrstuvwxyz0123456789");
  const keys = Array.from({ length: shape === "worst" ? 1 : size <= 30 ? 2 : 8 }, word);
  const longestGap = size <= 30 ? 3 : Math.floor(10 ** 7 / (size + 1));
  let now = 0;
  const calls = Array.from({ length: size }, (_, call): Call => {
    const key = random.pick(keys);
    const isSet = shape === "worst" ? call < size / 2 : random.chance(0.5);
    if (!isSet) return ["get", key, random.int(1, now + longestGap)];
    now += random.int(1, longestGap);
    return ["set", key, word(), now];
  });
  return { calls };
}
