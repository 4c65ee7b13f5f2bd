/** Files that look like a part of the kata, and do not do that part's job. */
import { basename, parse } from "node:path";
import { looksLikeSource } from "../../formats/native/load.ts";
import type { Kata } from "../../kata/kata.ts";
import { parseEditorial } from "../../practice/hints.ts";
import { entriesOf, readText } from "../../support/files.ts";
import type { Findings } from "../findings.ts";
import { isAsScaffolded } from "../scaffold.ts";

/** What each part gets called. */
const PART_NAMES = {
  solution: /^solution$/,
  brute: /^brute([-_]?force)?$/,
  generate: /^gen(erate|erator)?$/,
  validate: /^validat(e|or)$/,
  check: /^check(er)?$/,
  score: /^scorer?$/,
  interact: /^interact(or)?$/,
};

export function findLeftovers(kata: Kata, findings: Findings): void {
  for (const { name, path } of entriesOf(kata.folder).filter(looksLikeSource)) {
    for (const [part, pattern] of Object.entries(PART_NAMES)) {
      const used = kata.files[part as keyof typeof PART_NAMES];
      const stem = parse(name).name.toLowerCase();
      if (!pattern.test(stem) || path === used || (used && stem !== part)) continue;
      const message = used
        ? `it is never run, since ${basename(used)} is used. Remove one of them.`
        : `the judge does not look for this name. Call it ${part}${parse(name).ext}.`;
      findings.add("advice", path, message);
    }
  }
  const { editorial, solution } = kata.files;
  if (!editorial) findings.add("advice", kata.folder, "add editorial.md, for hints.");
  else if (parseEditorial(readText(editorial)).hints.length === 0) {
    findings.add("advice", editorial, 'it has no hints. Put each under "## Hint 1" and so on.');
  } else if (solution && isAsScaffolded(editorial) && !isAsScaffolded(solution)) {
    findings.add("advice", editorial, "it still explains the scaffold's puzzle. Write your own.");
  }
}
