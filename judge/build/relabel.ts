import { basename, dirname } from "node:path";
import { ignoringErrors } from "../support/errors.ts";
import { LINKS } from "./path_lists.ts";

/**
 * Makes a compiler's or runtime's message speak of the user's file at `path` instead of its `copy`
 * in the build `folder`, and drops the stack frames that are the judge's own.
 */
export function relabel(
  message: string,
  { path, folder, copy }: { path: string; folder: string; copy?: string },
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
  return text.split("\n").filter((line) => !isOwnFrame(line)).join("\n");
}

function unescaped(urlPath: string): string {
  return ignoringErrors(() => decodeURIComponent(urlPath)) ?? urlPath;
}
