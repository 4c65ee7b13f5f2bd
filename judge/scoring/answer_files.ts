/** Finds the scenario that an answer file is for, from its name. */
import { basename, parse } from "node:path";
import type { Case } from "../kata/kata.ts";
import { UserError } from "../support/errors.ts";
import { entriesOf } from "../support/files.ts";
import { naturalOrder, withCommas } from "../support/text.ts";
import { KEY_LENGTH } from "../workspace/best_answers.ts";

const MAX_ENTRIES = 20_000;
const MAX_DEPTH = 5;
const KEY = new RegExp(`\\.([0-9a-f]{${KEY_LENGTH}})\\.out$`);

/** The files in `folder` and below that may be answers. */
export function answerFilesIn(folder: string): string[] {
  let seen = 0;
  const walk = (current: string, depth: number): string[] => {
    const entries = entriesOf(current).sort((a, b) => naturalOrder(a.name, b.name));
    if ((seen += entries.length) > MAX_ENTRIES) {
      const most = withCommas(MAX_ENTRIES);
      throw new UserError(`${folder} holds over ${most} files. Name a smaller folder.`);
    }
    return entries.flatMap(({ name, path, isFolder }) => {
      if (isFolder) {
        return depth < MAX_DEPTH && name !== "node_modules" ? walk(path, depth + 1) : [];
      }
      return /\.(out|txt|ans)$/i.test(name) && !/\.in\.txt$/i.test(name) ? [path] : [];
    });
  };
  return walk(folder, 0);
}

/** The part of its input's hash that a kept answer has in its name. */
export function keyIn(file: string): string | undefined {
  return file.match(KEY)?.[1];
}

function wordsOf(name: string): string[] {
  return name.toLowerCase().split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

/** Those of `names` that `file` spells out in full, as `b_better_hurry.v2.txt` does; the longest first. */
export function spelledOut(file: string, names: string[]): string[] {
  const spaced = (name: string): string => ` ${wordsOf(name).join(" ")} `;
  return names.filter((name) => spaced(parse(file).name).includes(spaced(basename(name))))
    .sort((a, b) => basename(b).length - basename(a).length);
}

/** The one scenario whose first word `file` has, as `b.out`, `b2.out` and `output_b.txt` do. */
export function byFirstWord(file: string, scenarios: Case[]): Case | undefined {
  const words = wordsOf(parse(file).name);
  // A word between two spaces, as in `not a draft.out`, is part of a phrase and names nothing.
  const tags = wordsOf(parse(file).name.replace(/(?<= )\p{L}+(?= \p{L})/gu, ""));
  const ways = [words.slice(0, 1), [words[0]?.replace(/(?<=\p{L})\d+$/u, "")], tags];
  const found = ways
    .map((tried) => scenarios.filter(({ name }) => tried.includes(wordsOf(basename(name))[0])))
    .find((fitting) => fitting.length > 0);
  return found?.length === 1 ? found[0] : undefined;
}
