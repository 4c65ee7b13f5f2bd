import type { ScoreArgs } from "@judge";

/** Parts this kata's input into the scenario and the answer that follows it. */
export function split(text: string): ScoreArgs {
  const [, , bands, gifts] = text.split("\n", 1)[0].trim().split(/\s+/).map(Number);
  let end = 0;
  for (let line = 0; line < 1 + bands + gifts && end < text.length; line++) {
    end = text.indexOf("\n", end) + 1 || text.length;
  }
  return { input: text.slice(0, end), answer: text.slice(end) };
}
