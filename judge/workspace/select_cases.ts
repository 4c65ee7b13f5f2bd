import { basename, join, resolve } from "node:path";
import { casesIn, inRunningOrder, requireAnswers } from "../kata/case_files.ts";
import type { Case, Kata } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { KataError, UserError } from "../support/errors.ts";
import { isFolder } from "../support/files.ts";
import { didYouMean } from "../support/suggest.ts";
import { officialCases } from "./official.ts";

export interface Selection {
  /** Names of cases or groups. */
  only?: string[];
  /** A folder of cases in place of the kata's. */
  folder?: string;
  hard?: boolean;
}

export function ownCasesFolder(kata: Kata, { workspace }: Context): string {
  return join(workspace, kata.name, "cases");
}

/** The cases to run, in order. */
export function selectCases(
  kata: Kata,
  { context, only = [], folder, hard = false }: Selection & { context: Context },
): Case[] {
  const cases = folder === undefined
    ? usualCases(kata, context)
    : folderCases(kata, resolve(context.cwd, folder));
  if (only.length > 0) {
    const chosen = new Set(only.flatMap((name) => casesCalled(name, cases)));
    return cases.filter((each) => chosen.has(each));
  }
  const running = hard ? cases : cases.filter(({ group }) => group !== "hard")
    .map((each) => folder === undefined ? { ...each, unlessBonus: true } : each);
  if (running.some(({ group }) => group !== "own")) return running;
  throw new KataError(kata.folder, "all its cases are in the group hard. Add --hard to run them.");
}

function usualCases(kata: Kata, context: Context): Case[] {
  const cases = officialCases(kata, context) ?? kata.cases;
  if (cases.length === 0 && kata.tags.includes("interactive") && kata.grader.assess) {
    throw new KataError(
      kata.folder,
      "it is interactive, and came without its interactor. To judge it, add interact.ts and " +
        "cases: see docs/kata-format.md.",
    );
  }
  if (cases.length === 0) {
    throw new KataError(join(kata.folder, "fixtures"), "it has no cases. Add 1.in and 1.out.");
  }
  if (kata.grader.answers === "needed") requireAnswers(cases);
  return inRunningOrder([...cases, ...casesIn(ownCasesFolder(kata, context), "own")]);
}

function folderCases(kata: Kata, folder: string): Case[] {
  if (!isFolder(folder)) throw new UserError(`${folder}: there is no such folder. Check --cases.`);
  const cases = inRunningOrder(casesIn(folder, "cases"));
  if (cases.length === 0) {
    throw new UserError(`${folder} has no cases. Add NAME.in and NAME.out files.`);
  }
  if (kata.grader.answers === "needed") requireAnswers(cases);
  return cases;
}

/** A case by its full name, a group, a case by its last part, or one scenario by its first letters. */
function casesCalled(typed: string, cases: Case[]): Case[] {
  const wanted = typed.replace(/\.(in|out|ans)$|\/$/i, "");
  const ways: ((each: Case) => boolean)[] = [
    ({ name }) => name === typed || name === wanted,
    ({ name }) => name.startsWith(`${wanted}/`),
    ({ name }) => name.endsWith(`/${wanted}`) || wanted.endsWith(`/${name}`),
    ({ name }) => basename(name).startsWith(`${wanted}_`),
  ];
  const found = ways.map((fits) => cases.filter(fits)).find((each) => each.length > 0);
  if (found) return found;
  const names = cases.map(({ name }) => name);
  const advice = didYouMean(wanted, names) ||
    didYouMean(wanted, names.map((name) => basename(name)));
  const some = ` The cases are ${names.slice(0, 12).join(", ")}${names.length > 12 ? ", …" : "."}`;
  throw new UserError(`There is no case called "${typed}".${advice || some}`);
}
