/**
 * Loads every Kattis package below the given folders, and has the default validator judge each
 * answer file against itself. No code of a package is run.
 *
 *     deno run -A bench/survey_packages.ts FOLDER...
 */
import { dirname, resolve } from "node:path";
import { savedContent } from "../judge/check/content.ts";
import { firstDifference } from "../judge/check/first_difference.ts";
import type { Kata } from "../judge/kata/kata.ts";
import { readContext } from "../judge/support/context.ts";
import { KataError } from "../judge/support/errors.ts";
import { entriesOf } from "../judge/support/files.ts";
import { loadKata } from "../judge/workspace/load_kata.ts";

function packagesIn(folder: string): string[] {
  const entries = entriesOf(folder);
  const settings = entries.find(({ name }) => name === "problem.yaml");
  if (settings) return [dirname(settings.path)];
  return entries.filter(({ isFolder }) => isFolder).flatMap(({ path }) => packagesIn(path));
}

function outcomeOf({ grader, cases, warnings }: Kata): string {
  if (!grader.comparison) return "loads, with a validator of its own";
  const refusesAnswer = cases.some(({ source, compare }) => {
    const answer = savedContent((source as { expected: string }).expected);
    return firstDifference(answer, answer, compare!) !== undefined;
  });
  if (refusesAnswer) return "loads, but REFUSES an answer file of its own";
  return `loads${warnings?.length ? " with a warning" : ""}, and accepts its answer files`;
}

const context = readContext(new AbortController().signal);
const outcomes = new Map<string, string[]>();
for (const folder of Deno.args.flatMap((path) => packagesIn(resolve(path)))) {
  const outcome = await loadKata(folder, context).then(outcomeOf, (error) => {
    if (error instanceof KataError) return `refused: ${error.problem}`;
    throw error;
  });
  outcomes.set(outcome, [...outcomes.get(outcome) ?? [], folder]);
}
for (const [outcome, folders] of [...outcomes].sort(([, a], [, b]) => b.length - a.length)) {
  console.log(`${String(folders.length).padStart(4)}  ${outcome}\n      such as ${folders[0]}`);
}
