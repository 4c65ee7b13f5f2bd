/** Causes that a compiler's or runtime's own message leaves the user to guess. */
import type { Advice, Tip } from "./language.ts";

const PASTED: Tip[] = [
  [/[“”„‘’]/, `a curly quote, as word processors and web pages write them. Type " or ' instead`],
  [/\u00a0/, "a no-break space, as web pages have them. Type a plain space instead"],
  [/[−–—]/, "a typographic dash. Type - instead"],
  [/[\u200b-\u200d\u2060]/, "a zero-width character. Delete it, or retype the line"],
];

export function tipFor(message: string, tips: Tip[] = []): string | undefined {
  const [pattern, advice] = tips.find(([pattern]) => pattern.test(message)) ?? [];
  return advice?.replace("$1", () => message.match(pattern!)![1]);
}

export function buildAdvice(
  message: string,
  { text, advice }: { text: string; advice?: Advice },
): string | undefined {
  // Only lines that the compiler names, since such characters are fine in strings and comments.
  const lines = text.split("\n");
  for (const [, number] of message.matchAll(/(?:\w:|\bline )(\d+)/g)) {
    const found = PASTED.find(([pattern]) => pattern.test(lines[Number(number) - 1] ?? ""));
    if (found) return `Line ${number} has ${found[1]}.`;
  }
  return tipFor(text, advice?.onSource) ?? tipFor(message, advice?.onBuild);
}
