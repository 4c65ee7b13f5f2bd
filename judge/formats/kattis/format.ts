/** A Kattis problem package. */
import { entryNamed, MIB, readText } from "../../support/files.ts";
import type { Format } from "../format.ts";

export const kattis: Format = {
  detect: (entries) => entryNamed(entries, "problem.yaml") ? "certain" : undefined,
  summarise: (_, entries) => ({
    title: problemName(readText(entryNamed(entries, "problem.yaml")!, MIB)),
    tags: ["package"],
  }),
  loader: import.meta.resolve("./load.ts"),
};

/**
 * The `name` in a `problem.yaml`, in English if it has several. Loading the YAML parser for this would
 * slow `list` by about half.
 */
function problemName(yaml: string): string | undefined {
  const block = yaml.match(/^name[ \t]*:(.*(?:\n[ \t].*)*)/im)?.[1]
    .replace(/^[ \t]*[>|][-+]?$/m, "");
  if (block === undefined) return undefined;
  const isMap = /^\s*\{|^[ \t]*(#.*)?\n\s+[a-z]{2,3}(-\w+)?:/.test(block);
  const unquoted = block.includes("{") ? "[^,}]*" : ".*";
  const inLanguage = (code: string): string | undefined =>
    block.match(new RegExp(`[\\s{,]${code}:[ \\t]*(".*?"|'.*?'|${unquoted})`))?.[1];
  const text = (isMap ? inLanguage("en") ?? inLanguage("[\\w-]+") ?? "" : block).trim();
  const [, double, single] = text.match(/^"(.*)"|^'(.*)'/) ?? [];
  return double?.replace(/\\(["\\])/g, "$1") ?? single?.replaceAll("''", "'") ??
    text.replace(/[ \t]#.*/g, "").replace(/\s+/g, " ").trim();
}
