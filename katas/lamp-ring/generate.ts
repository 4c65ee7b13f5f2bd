import type { GenerateArgs } from "@judge";

/** `size` is the number of lamps. The photo is of a real run; the worst shape hides most of it. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { rule: string; ticks: number; photo: string } {
  const isWorst = shape === "worst";
  const rule = isWorst ? "01110110" : random.word(8, "01");
  const ticks = isWorst ? 3 : random.int(1, 3);
  const n = Math.max(3, size);
  let lamps = random.ints(n, 0, 1);
  for (let tick = 0; tick < ticks; tick++) {
    lamps = lamps.map((lamp, i, old) =>
      Number(rule[4 * old.at(i - 1)! + 2 * lamp + old[(i + 1) % n]])
    );
  }
  const photo = lamps.map((lamp) => random.chance(isWorst ? 0.7 : 0.2) ? "?" : lamp).join("");
  return { rule, ticks, photo };
}
