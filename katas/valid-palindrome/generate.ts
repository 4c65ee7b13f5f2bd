import type { GenerateArgs } from "@judge";

const MARKS = " ,.:!?_-/@[`{";

/** `size` is the length. The worst shape is a palindrome of nothing but letters and digits. */
export function generate({ random, size, shape }: GenerateArgs): { s: string } {
  const marks = shape === "worst" ? 0 : random.int(0, Math.floor(size / 3));
  const kept = [
    ...random.word(size - marks, size <= 40 ? "apz09" : "abcdefghijklmnopqrstuvwxyz0123456789"),
  ];
  for (let at = 0; at < kept.length / 2; at++) kept[kept.length - 1 - at] = kept[at];
  const inner = Math.floor(kept.length / 2) - 1;
  if (shape === "flawed") kept[inner] = kept[inner] === "7" ? "8" : "7";
  if (shape === "random" && random.chance(0.6)) {
    kept[random.int(0, kept.length - 1)] = random.pick("b1");
  }
  const isMark = new Set(random.distinctInts(marks, 0, size - 1));
  const characters = Array.from(
    { length: size },
    (_, at) => isMark.has(at) ? random.pick(MARKS) : kept.pop()!,
  );
  return { s: characters.map((each) => random.chance(0.3) ? each.toUpperCase() : each).join("") };
}
