/**
 * Converts every package statement below the given folders, in each of its languages, and counts
 * those in which the page or the terminal shows a left-over of the source: a dollar sign, a
 * backslash command, a tag, a formula that cannot be typeset, or a note in place of a picture.
 *
 *     deno run -A --config tests/deno.json bench/survey_statements.ts FOLDER...
 */
import { extname, resolve } from "node:path";
import { readStatement } from "../judge/formats/kattis/statement.ts";
import { Mapping, readYaml } from "../judge/formats/kattis/yaml.ts";
import { readContext } from "../judge/support/context.ts";
import { entriesOf, type Entry, isFile } from "../judge/support/files.ts";
import { type LeftOver, leftOversInPage, leftOversInTerminal } from "./support/left_overs.ts";

function statementsIn(folder: string): Entry[] {
  return entriesOf(folder).flatMap((entry) => {
    if (entry.isFolder) return statementsIn(entry.path);
    return /^(problem|statement)(\.[a-z]{2}(-\w+)?)?\.(md|html|tex)$/i.test(entry.name)
      ? entry
      : [];
  });
}

/** Its package's `problem.yaml`, for the constants. */
function yamlOf({ path }: Entry): Mapping {
  const file = resolve(path, "../../problem.yaml");
  return isFile(file) ? readYaml(file, { judgingKeys: [], warnings: [] }) : new Mapping(file);
}

const context = readContext(new AbortController().signal);
const statements: { path: string; markdown: string }[] = [];
for (const entry of Deno.args.flatMap((folder) => statementsIn(resolve(folder)))) {
  statements.push({
    path: entry.path,
    markdown: await readStatement([entry], { yaml: yamlOf(entry), context }),
  });
}

for (
  const [screen, find] of Object.entries({ page: leftOversInPage, terminal: leftOversInTerminal })
) {
  const found = statements.map(({ path, markdown }) => ({ path, leftOvers: find(markdown) }));
  for (const [format, all] of Map.groupBy(found, ({ path }) => extname(path))) {
    const spoilt = all.filter(({ leftOvers }) => leftOvers.length > 0);
    console.log(`${screen}, ${format}: left-overs in ${spoilt.length} of ${all.length} statements`);
    const each = spoilt.flatMap(({ path, leftOvers }) =>
      leftOvers.map((one) => ({ ...one, path }))
    );
    printKinds(each);
  }
}

function printKinds(leftOvers: (LeftOver & { path: string })[]): void {
  const kinds = Array.from(Map.groupBy(leftOvers, ({ kind }) => kind).values())
    .map((same) => ({ ...same[0], count: new Set(same.map(({ path }) => path)).size }));
  for (const { count, kind, context, path } of kinds.sort((a, b) => b.count - a.count)) {
    console.log(`${String(count).padStart(5)}  ${kind}\n       ${context}\n       in ${path}`);
  }
}
