import { basename, dirname } from "node:path";
import { ignoringErrors } from "../support/errors.ts";
import { LINKS } from "./path_lists.ts";

/**
 * Makes a compiler's or runtime's message speak of the user's file at `path` instead of its `copy`
 * in the build `folder`, and drops the stack frames that are the judge's own.
 */
export function relabel(
  message: string,
  { path, folder, copy, insertions = [] }: {
    path: string;
    folder: string;
    copy?: string;
    insertions?: string[];
  },
): string {
  const judge = dirname(import.meta.dirname!);
  const isOwnFrame = (line: string): boolean =>
    /^\s+at /.test(line) && [folder, judge].some((own) => line.includes(`${own}/`));
  let text = message.replace(/file:\/\/(\S+)/g, (_, escaped) => unescaped(escaped));
  if (copy) {
    const name = RegExp.escape(basename(copy));
    // A binary remembers the draft that it was built in, which lay beside `folder`.
    const withFolder = `(?<![\\w./-])(${RegExp.escape(dirname(folder))}/[\\w.-]+|\\.)/${name}`;
    const bare = `(?<=^|\\()${name}(?=:\\d)`;
    text = text.replace(new RegExp(`${withFolder}|${bare}`, "gm"), () => path);
  }
  text = text.replaceAll(`${LINKS.folder}/`, () => `${dirname(path)}/`);
  const lines = text.split("\n").filter((line) => !isOwnFrame(line));
  for (const insertion of insertions) removeInsertion(lines, insertion);
  return lines.join("\n");
}

/** A compiler quotes a line between its place, `file:line:column:`, and a caret under the column. */
function removeInsertion(lines: string[], insertion: string): void {
  const { length } = insertion;
  for (const [at, line] of lines.entries()) {
    const start = line.indexOf(insertion);
    if (start < 0) continue;
    lines[at] = line.slice(0, start) + line.slice(start + length);
    if ((lines[at + 1] ?? "").search(/\^/) < start + length) continue;
    lines[at + 1] = lines[at + 1].slice(length);
    const place = lines.findLastIndex((above, index) => index < at && /:\d+:/.test(above));
    if (place < 0) continue;
    lines[place] = lines[place].replace(/(?<=:\d+:)\d+(?=:)/, (column) => `${+column - length}`);
  }
}

function unescaped(urlPath: string): string {
  return ignoringErrors(() => decodeURIComponent(urlPath)) ?? urlPath;
}
