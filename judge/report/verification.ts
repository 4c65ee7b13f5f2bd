/** What `verify` found, for a terminal, JSON, JUnit and GitHub. */
import type { Finding, FindingKind, Findings } from "../author/findings.ts";
import { harmless } from "../check/visible.ts";
import { type Context, shownPath, withShortPaths } from "../support/context.ts";
import { counted } from "../support/text.ts";
import { duration } from "../support/units.ts";
import type { Screen } from "./failure.ts";
import { annotate, summarise } from "./github.ts";
import type { Suite, Test } from "./junit.ts";
import type { Colour } from "./style.ts";
import { indented, paragraphs, table, wrap } from "./table.ts";

const LABELS: Record<FindingKind, [label: string, colour: Colour]> = {
  problem: ["problem", "red"],
  fixed: ["fixed", "green"],
  skipped: ["skipped", "yellow"],
  advice: ["advice", "cyan"],
  survivor: ["mutant", "dim"],
};

function placeOf({ file, line }: Finding, context: Context): string {
  return shownPath(file, context) + (line ? `:${line}` : "");
}

function allOf(results: Findings[], kind: FindingKind): (Finding & { kata: string })[] {
  return results.flatMap((each) => each.of(kind).map((found) => ({ ...found, kata: each.kata })));
}

/** One kata: a line, with `everyCheck` a line for each check, and then what was found. */
export function kataLines(findings: Findings, screen: Screen & { everyCheck: boolean }): string[] {
  const { paint, everyCheck } = screen;
  const markOf = (found: Finding[]): string =>
    found.some(({ kind }) => kind === "problem")
      ? paint("red", "✗")
      : everyCheck && found.some(({ kind }) => kind === "skipped")
      ? paint("yellow", "-")
      : paint("green", "✓");
  const name = paint("bold", harmless(findings.kata));
  const notes = [duration(findings.seconds * 1000), !everyCheck && findings.checks.get("mutants")];
  const title = `${name}  ${paint("dim", notes.filter(Boolean).join(" · "))}`;
  const details = (Object.keys(LABELS) as FindingKind[])
    .flatMap((kind) => findings.of(kind)).flatMap((finding) => findingLines(finding, screen));
  if (!everyCheck) return [`${markOf(findings.all)} ${title}`, ...details];
  const checks = Array.from(findings.checks)
    .map((
      [check, covered],
    ) => [markOf(findings.metBy(check)), check, paint("dim", harmless(covered))]);
  return paragraphs([[title], indented(table(checks)), details]);
}

function findingLines(finding: Finding, { paint, width, context }: Screen): string[] {
  const [label, colour] = LABELS[finding.kind];
  const head = `  ${paint(colour, label.padEnd(7))}  ${harmless(placeOf(finding, context))}`;
  const [first, ...log] = harmless(withShortPaths(finding.message, context)).split("\n");
  if (finding.kind === "survivor") return [`${head}  ${paint("dim", first)}`];
  return [head, ...[...wrap(first, width - 12), ...log].map((line) => " ".repeat(11) + line)];
}

export function conclusion(results: Findings[]): string {
  if (results.length === 0) return "No kata to verify: --changed or --shard leaves none.";
  const failed = results.filter((each) => each.of("problem").length > 0).length;
  const problems = allOf(results, "problem");
  const verdict = failed > 0
    ? `${counted(problems.length, "problem")} in ${failed} of ${counted(results.length, "kata")}.`
    : `${counted(results.length, "kata")} verified.`;
  const skipped = whatWasSkipped(results);
  return skipped.length > 0 ? `${verdict} Skipped: ${skipped.join(", ")}.` : verdict;
}

/** Whole checks by name. A check that only left out some of its programs did run. */
function whatWasSkipped(results: Findings[]): string[] {
  const parts = results.flatMap((findings) =>
    findings.of("skipped").map(({ check, file }) =>
      (check === "wrong" || check === "models") && file !== findings.folder ? "submission" : check
    )
  );
  const checks = new Set(parts.filter((part) => part !== "submission"));
  const count = parts.filter((part) => part === "submission").length;
  return count > 0 ? [...checks, counted(count, "submission")] : [...checks];
}

export function closingLines(results: Findings[], { paint, width }: Screen): string[] {
  const unconfirmed = allOf(results, "skipped").filter(({ check }) => check === "brute");
  const names = unconfirmed.map(({ kata }) => harmless(kata)).join(", ");
  const survivors = allOf(results, "survivor").length;
  const remarks = [
    survivors > 0 && `No input told ${counted(survivors, "listed mutant")} from the reference. ` +
      "Most such changes make no difference; add a case for any that does.",
    names && `No brute force has confirmed, on random cases, the answers of: ${names}.`,
  ].flatMap((remark) => remark ? wrap(remark, width) : []);
  const colour = allOf(results, "problem").length > 0 ? "red" : "green";
  return [...remarks.map((line) => paint("yellow", line)), paint(colour, conclusion(results))];
}

export function verificationJson(results: Findings[], context: Context): Record<string, unknown> {
  const listed = (kind: FindingKind): unknown[] =>
    allOf(results, kind).map(({ kata, file, line, check, message }) => ({
      kata,
      file: shownPath(file, context),
      line: line ?? null,
      check,
      message: withShortPaths(message, context),
    }));
  return {
    katas: results.map(({ kata }) => kata),
    problems: listed("problem"),
    skipped: listed("skipped"),
    advice: listed("advice"),
    fixed: listed("fixed"),
    survivors: listed("survivor"),
  };
}

/** A test for each check. */
export function verificationSuite(findings: Findings, context: Context): Suite {
  const tests = Array.from(findings.checks.keys(), (name): Test => {
    const said = (kind: FindingKind): string =>
      findings.metBy(name).filter((finding) => finding.kind === kind)
        .map((finding) => `${placeOf(finding, context)}: ${finding.message}`).join("\n");
    if (said("problem")) return { name, outcome: { kind: "failure", message: said("problem") } };
    if (said("skipped")) return { name, outcome: { kind: "skipped", message: said("skipped") } };
    return { name };
  });
  return { name: findings.kata, tests };
}

export function tellGithub(results: Findings[], context: Context): void {
  const short = ({ message }: Finding): string => withShortPaths(message, context);
  const annotations = allOf(results, "problem")
    .map((each) => ({ ...each, title: `${each.kata}: ${each.check}`, message: short(each) }));
  annotate(annotations, context);
  const rows = results.flatMap((findings) => {
    const { kata } = findings;
    const rowsOf = (kind: FindingKind, label: string): string[][] =>
      findings.of(kind).map((each) => [kata, label, placeOf(each, context), short(each)]);
    const failures = rowsOf("problem", "✗ problem");
    const verdict = failures.length > 0 ? failures : [[kata, "✓ verified", "", ""]];
    return [...verdict, ...rowsOf("skipped", "skipped")];
  });
  const head = ["kata", "result", "file", "detail"];
  summarise({ heading: conclusion(results), rows: [head, ...rows] }, context);
}
