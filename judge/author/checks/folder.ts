import { basename, join, parse } from "node:path";
import { formatOf } from "../../formats/formats.ts";
import { native } from "../../formats/native/format.ts";
import { looksLikeSource } from "../../formats/native/load.ts";
import type { Kata } from "../../kata/kata.ts";
import { readSettings } from "../../kata/settings.ts";
import type { Context } from "../../support/context.ts";
import { entriesOf, type Entry, entryNamed } from "../../support/files.ts";
import { loadKataToJudge } from "../../workspace/load_to_judge.ts";
import type { Findings } from "../findings.ts";
import { nameProblem } from "../name_problem.ts";
import { findLeftovers } from "./leftovers.ts";

const MAX_DEPTH = 9;

/** Loads the kata, and reports all that can be seen from its files' names. */
export async function checkFolder(findings: Findings, context: Context): Promise<Kata | undefined> {
  const { folder } = findings;
  const entries = entriesOf(folder);
  const kata = await findings.attempt(folder, () => loadKataToJudge(folder, context));
  for (const warning of kata?.warnings ?? []) findings.add("advice", folder, warning);
  const format = formatOf(entries);
  if (format.unverifiable) return void findings.add("problem", folder, format.unverifiable);
  if (format !== native) return kata;
  const badName = nameProblem(basename(folder));
  if (badName) findings.add("problem", folder, `${badName}. Rename the folder.`);
  const fixtures = entryNamed(entries, "fixtures") ?? join(folder, "fixtures");
  if (!kata?.files.solution) await findOtherGaps(entries, findings);
  if (kata ? kata.cases.length === 0 : entriesOf(fixtures).length === 0) {
    findings.add(
      "problem",
      fixtures,
      `it has no cases. Add ${
        kata?.files.caseList
          ? '"--- sample/1" and a case to cases.txt'
          : "sample/1.in and sample/1.out"
      }.`,
    );
  }
  if (kata?.cases.some(({ group }) => group === "own")) {
    const message = 'the group "own" is for users\' cases. Move yours to secret/.';
    findings.add("problem", fixtures, message);
  }
  const listsCases = !kata || kata.files.caseList !== undefined;
  findOrphans(fixtures, { findings, depth: 0, listsCases });
  if (kata) findLeftovers(kata, findings);
  return kata;
}

/** The loader stops at the first fault, and an author wants to hear of them all. */
async function findOtherGaps(entries: Entry[], findings: Findings): Promise<void> {
  const { folder } = findings;
  await findings.attempt(folder, () => readSettings(entryNamed(entries, "kata.json")));
  const isReference = (entry: Entry): boolean =>
    looksLikeSource(entry) && parse(entry.name).name.toLowerCase() === "solution";
  const isKnown = findings.all.some(({ message }) => message.includes("no reference"));
  if (!entries.some(isReference) && !isKnown) {
    findings.add("problem", folder, "it has no reference. Add solution.ts or the like.");
  }
}

function findOrphans(
  folder: string,
  { findings, depth, listsCases }: { findings: Findings; depth: number; listsCases?: boolean },
): void {
  const entries = entriesOf(folder).sort((a, b) => a.name < b.name ? -1 : 1);
  const lowerCased = (text: string): string => text.toLowerCase();
  const present = new Set(entries.map(({ name }) => name.replace(/\.\w+$/, lowerCased)));
  for (const { name, path, isFolder } of entries) {
    const stem = parse(name).name;
    const extension = lowerCased(parse(name).ext);
    const isManifest = depth === 0 && lowerCased(name) === "generated.json";
    if (isFolder) {
      if (depth < MAX_DEPTH) findOrphans(path, { findings, depth: depth + 1 });
    } else if (extension === ".out" || extension === ".ans") {
      if (!present.has(`${stem}.in`)) {
        findings.add("problem", path, `it has no ${stem}.in beside it. Add that, or remove this.`);
      } else if (extension === ".ans" && present.has(`${stem}.out`)) {
        findings.add("problem", path, `${stem}.out is this case's answer too. Remove one of them.`);
      }
    } else if (depth === 0 && lowerCased(name) === "cases.txt") {
      if (!listsCases) {
        findings.add("problem", path, 'no case uses it. Set "version": 3 in kata.json.');
      }
    } else if (extension !== ".in" && extension !== ".md" && !isManifest) {
      findings.add("problem", path, "no case uses it. Name it CASE.in or CASE.out, or remove it.");
    }
  }
}
