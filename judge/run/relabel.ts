import { dirname, join } from "node:path";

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
    const names = [join(folder, copy), copy].map(RegExp.escape).join("|");
    text = text.replace(new RegExp(`(?<![\\w./-])(${names})`, "g"), () => path);
  }
  return text.split("\n").filter((line) => !isOwnFrame(line)).join("\n");
}

function unescaped(urlPath: string): string {
  try {
    return decodeURIComponent(urlPath);
  } catch {
    return urlPath;
  }
}
