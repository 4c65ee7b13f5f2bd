import { join } from "node:path";
import { limitsFor } from "../engine/limits.ts";
import type { Trial } from "../engine/trial.ts";
import { importedFolder } from "../kata/imported.ts";
import type { Case, Kata } from "../kata/kata.ts";
import { officialCases } from "./official.ts";
import type { Context } from "../support/context.ts";
import { isFolder } from "../support/files.ts";

/** Whether passing `cases` would solve the kata: all its own are there, on its own terms. */
export function isFullRun({ code, plan, limits }: Trial, cases: Case[]): boolean {
  const { kata, context } = code;
  const own = limitsFor(kata, { language: plan.language, context });
  if (limits.timeMs !== own.timeMs || limits.memoryMb !== own.memoryMb) return false;
  if (cases.length === 0 || kata.checker || isNamesake(kata, context)) return false;
  const given = new Map(cases.map(({ name, source }) => [name, source]));
  return (officialCases(kata, context) ?? kata.cases).every(({ name, group, source }) =>
    group === "hard" || given.get(name) === source ||
    JSON.stringify(given.get(name)) === JSON.stringify(source)
  );
}

/** History goes by name, so a copy elsewhere, with whatever cases, must not solve the original. */
function isNamesake({ name, folder }: Kata, context: Context): boolean {
  const original = [context.collection, importedFolder(context)]
    .map((home) => join(home, name)).find(isFolder);
  return original !== undefined && folder !== original &&
    Deno.realPathSync(original) !== Deno.realPathSync(folder);
}
