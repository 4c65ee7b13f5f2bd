import { dirname, resolve } from "node:path";
import { FileMatcher } from "../practice/file_matcher.ts";
import { table } from "../report/table.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { shellWord } from "../support/shell_word.ts";
import { folderQuery, holdsProblem } from "../workspace/find_kata.ts";

const MOST_CANDIDATES = 8;

/** The kata that a source file solves, as the user would name it. */
export function kataOfFile(typed: string, context: Context): string {
  const file = resolve(context.cwd, typed);
  const { katas, by } = new FileMatcher(context).match(file);
  const folder = dirname(file);
  if (by !== "name" && holdsProblem(folder)) {
    return folderQuery(folder, context);
  }
  if (katas.length === 1) return katas[0].name;
  const command = (kata: string): string => `${context.invocation} ${kata} ${shellWord(typed)}`;
  if (katas.length === 0) {
    throw new UserError(
      `${typed} matches no kata by its name, its folder or its function. Name the kata first: ${
        command("KATA")
      }`,
    );
  }
  const rows = katas.slice(0, MOST_CANDIDATES)
    .map(({ name, title }) => [`  ${command(shellWord(name))}`, `# ${title}`]);
  throw new UserError(
    [`${typed} fits ${katas.length} katas. Name one:`, ...table(rows)].join("\n"),
  );
}
