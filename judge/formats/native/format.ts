/** The format of docs/kata-format.md. */
import { KataError } from "../../support/errors.ts";
import { type Entry, entryNamed, MIB, readText } from "../../support/files.ts";
import type { Format } from "../format.ts";

export const native: Format = {
  detect: (entries) => entryNamed(entries, "fixtures") ? "certain" : "possible",
  summarise(folder, entries) {
    if (!entryNamed(entries, "readme.md")) throw noStatement(folder, entries);
    return { title: titleIn(entries) };
  },
  loader: import.meta.resolve("./load.ts"),
  sharesNames: true,
};

function noStatement(folder: string, entries: Entry[]): KataError {
  if (entries.some(({ name }) => /^(fixtures|kata\.json|solution\..*)$/i.test(name))) {
    return new KataError(folder, "it has no README.md. Write the kata's statement there.");
  }
  return new KataError(
    folder,
    "it has no README.md, no problem.yaml and no cases. Name a kata, a problem package, or a " +
      "folder of NAME.in and NAME.out files.",
  );
}

/** The first heading of a folder's README. */
export function titleIn(entries: Entry[]): string | undefined {
  const statement = entryNamed(entries, "readme.md");
  const markdown = statement ? readText(statement, 4 * MIB) : "";
  const heading = markdown.match(/^#{1,6}[ \t]+(\S.*)$|^(\S.*)\n=+[ \t]*$/m);
  return (heading?.[1] ?? heading?.[2])?.replace(/\s#+\s*$/, "").trim()
    .replace(/\\([!-/:-@[-`{-~])/g, "$1");
}
