import { harmless } from "../check/visible.ts";
import type { Help } from "../practice/hints.ts";
import { shownPath } from "../support/context.ts";
import type { Screen } from "./failure.ts";
import { markdownLines } from "./markdown.ts";
import { type KataScreen, suggested } from "./next_steps.ts";
import { indented, paragraphs } from "./table.ts";

/** The hint with this number, counted from 1. */
export function hintLines(
  help: Help,
  { number, ...screen }: Screen & { number: number },
): string[] {
  const hint = markdownLines(help.hints[number - 1], { ...screen, width: screen.width - 2 });
  return [screen.paint("bold", `Hint ${number} of ${help.hintCount}`), ...indented(hint)];
}

export function explanationLines({ explanation }: Help, screen: Screen): string[] {
  return explanation === null
    ? ["This kata has no editorial."]
    : markdownLines(explanation, screen);
}

export function referenceLines({ reference }: Help, screen: KataScreen): string[] {
  if (!reference) return ["This kata has no reference solution."];
  const { path, source, language, missing, others } = reference;
  const title = ["Model solution", language, shownPath(path, screen.context)].filter(Boolean);
  const inOthers = suggested(`hint KATA --solution --lang ${others[0]}`, screen);
  const rest = others.length > 1 ? harmless(` (or ${others.slice(1).join(", ")})`) : "";
  return paragraphs([
    [screen.paint("bold", harmless(title.join(" · ")))],
    harmless(source).trimEnd().split("\n").map((line) => line && `    ${line}`),
    [
      ...missing ? [harmless(`This kata has no model in ${missing}.`)] : [],
      ...others.length > 0 ? [`In another language:  ${inOthers}${rest}`] : [],
    ],
  ]);
}
