import { delimiter } from "node:path";
import type { Placeholders } from "./placeholders.ts";

/** What follows these is a list of folders, with no way to escape the delimiter. */
const LIST_FLAG = /^--?(cp|(class|source|module)-?path)$/;

/** The links that stand in for `{folder}` and `{build}`, in a command's working folder. */
export const LINKS = { folder: ".judge-folder", build: ".judge-build" };

/**
 * Where a folder's path would be split in two, makes the command `template` link to that folder
 * first, and name the link.
 */
export function withWholePaths(template: string[], values: Placeholders): string[] {
  return Object.entries(LINKS).reduce((words, [name, link]) => {
    if (!values[name].includes(delimiter)) return words;
    const linked = words.map((word, at) =>
      LIST_FLAG.test(words[at - 1] ?? "") ? word.replaceAll(`{${name}}`, link) : word
    );
    if (linked.every((word, at) => word === words[at])) return words;
    const script = `command -p ln -sfn "$0" ${link} && exec "$@"`;
    return ["/bin/sh", "-c", script, `{${name}}`, ...linked];
  }, template);
}
