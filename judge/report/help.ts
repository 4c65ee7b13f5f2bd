import { harmless } from "../check/visible.ts";
import type { Help } from "../practice/hints.ts";
import { shownPath } from "../support/context.ts";
import type { Screen } from "./failure.ts";
import { markdownLines } from "./markdown.ts";
import { indented } from "./table.ts";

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

export function referenceLines({ reference }: Help, { paint, context }: Screen): string[] {
  if (!reference) return ["This kata has no reference solution."];
  return [
    paint("bold", `Reference · ${harmless(shownPath(reference.path, context))}`),
    "",
    ...harmless(reference.source).trimEnd().split("\n").map((line) => line && `    ${line}`),
  ];
}
