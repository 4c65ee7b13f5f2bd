import { parse } from "node:path";
import { languageOf, loadLanguages } from "../languages/language_table.ts";
import type { Context } from "../support/context.ts";
import { closest } from "../support/suggest.ts";
import { naturalOrder } from "../support/text.ts";
import { attemptsIn } from "../workspace/attempts.ts";
import { kataFolders } from "../workspace/collection.ts";

export type Attempt = { file: string; kataFolder: string };

interface Matches {
  attempts: Attempt[];
  /** Source files that are named after no kata, each with the kata that was likely meant. */
  strays: { file: string; meant?: string }[];
}

/** Pairs the files in `folder` with katas. The stems `two_sum` and `TwoSum` both mean `two-sum`. */
export function matchAttempts(folder: string, context: Context): Matches {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, "");
  const katas = kataFolders(context);
  const byBareName = Map.groupBy(katas, ({ name }) => bare(name));
  const languages = loadLanguages(context);
  const matches: Matches = { attempts: [], strays: [] };
  for (const file of attemptsIn(folder, context).sort(naturalOrder)) {
    const stem = parse(file).name;
    const alike = byBareName.get(bare(stem)) ?? [];
    const kata = alike.length === 1 ? alike[0] : alike.find(({ name }) => name === stem);
    if (kata) matches.attempts.push({ file, kataFolder: kata.path });
    else if (languageOf(file, languages)) {
      matches.strays.push({ file, meant: closest(stem, katas.map(({ name }) => name)) });
    }
  }
  return matches;
}
