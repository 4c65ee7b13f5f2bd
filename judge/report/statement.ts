import { harmless } from "../check/visible.ts";
import { numberOf } from "../kata/aliases.ts";
import type { Kata } from "../kata/kata.ts";
import { statementOf } from "../kata/statement_of.ts";
import { loadLanguages } from "../languages/language_table.ts";
import { duration, megabytes } from "../support/units.ts";
import type { Screen } from "./failure.ts";
import { markdownLines } from "./markdown.ts";
import { wrap } from "./table.ts";

/** A kata's statement, and its limits below it. In a round, its tags would give the method away. */
export function statementLines(kata: Kata, screen: Screen & { hidesTags?: boolean }): string[] {
  const { paint, width, context } = screen;
  const statement = statementOf(kata);
  const timeMs = kata.timeLimitMs * context.timeFactor;
  const slower = loadLanguages(context).filter(({ timeFactor }) => timeFactor !== 1)
    .map(({ name, timeFactor }) => `${name} ${duration(timeMs * timeFactor)}`).join(", ");
  const time = kata.grader.scorer
    ? `${duration(timeMs)} by the clock`
    : `${duration(timeMs)} of CPU time (${slower})`;
  const limits = `Limits: ${megabytes(kata.memoryLimitMb * 1024)} and ${time}`;
  const number = numberOf(kata);
  const tags = screen.hidesTags ? "" : kata.tags.join(", ");
  const labels = [number && `number ${number}`, kata.difficulty, tags].filter(Boolean).join(" · ");
  const footer = [labels, limits].flatMap((text) => wrap(harmless(text), width));
  return [...markdownLines(statement, screen), "", ...footer.map((line) => paint("dim", line))];
}
