import { type GenerateArgs, lines, type Random } from "@judge";

const PAIRS = ["()", "[]", "{}"];

export function generate({ random, size, shape }: GenerateArgs): string {
  if (size === 1) return lines(random.pick(PAIRS.join("")));
  const pairs = size >> 1;
  const brackets = balanced(random, { pairs, openChance: shape === "worst" ? 1 : 0.5 });
  if (shape === "slip" || (shape !== "worst" && random.chance(0.6))) spoil(random, brackets);
  return lines(brackets.join(""));
}

function balanced(
  random: Random,
  { pairs, openChance }: { pairs: number; openChance: number },
): string[] {
  const brackets: string[] = [];
  const owed: string[] = [];
  for (let opened = 0; opened < pairs; opened++) {
    while (owed.length > 0 && !random.chance(openChance)) brackets.push(owed.pop()!);
    const [opener, closer] = random.pick(PAIRS);
    brackets.push(opener);
    owed.push(closer);
  }
  return brackets.concat(owed.reverse());
}

/** One small slip, since a wholly random line is too plainly unbalanced to test much. */
function spoil(random: Random, brackets: string[]): void {
  const at = random.int(0, brackets.length - 2);
  const slip = random.pick(["swap", "drop", "change"]);
  if (slip === "swap") brackets.splice(at, 2, brackets[at + 1], brackets[at]);
  else if (slip === "drop") brackets.splice(at + random.int(0, 1), 1);
  else brackets[at] = random.pick(PAIRS.join(""));
}
