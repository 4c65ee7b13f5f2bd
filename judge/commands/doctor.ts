import { harmless } from "../check/visible.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { type LanguageHealth, selfTest, suggestTimeFactor } from "../coach/language_health.ts";
import { loadLanguages } from "../languages/language_table.ts";
import { protections } from "../process/protections.ts";
import { print, printJson } from "../report/output.ts";
import { Progress } from "../report/progress.ts";
import { paintFor } from "../report/style.ts";
import { type Cell, table } from "../report/table.ts";
import { type Context, shownPath } from "../support/context.ts";

export const command = defineCommand({
  usage: "doctor",
  about: "Tries every language, and shows which protections work on this machine.",
  flags: JSON_FLAG,
  async run({ flags, context }) {
    const suggestedTimeFactor = suggestTimeFactor();
    const languages = await tryLanguages(context);
    const guards = await protections(context);
    const { workspace, collection, cache, timeFactor } = context;
    const folders = { workspace, katas: collection, cache };
    if (flags.json) {
      printJson({ languages, protections: guards, timeFactor, suggestedTimeFactor, ...folders });
      return 0;
    }
    const paint = paintFor(Deno.stdout);
    const mark = (good: boolean): Cell => ({
      text: good ? "✓" : "✗",
      paint: (text) => paint(good ? "green" : "red", text),
    });
    const section = (
      title: string,
      rows: Cell[][],
    ): string[] => [
      paint("bold", title),
      ...table(rows, { align: "" }).map((line) => `  ${line}`),
      "",
    ];
    print(
      ...section(
        "Languages",
        languages.map(({ name, version, problem, timeFactor }) => [
          mark(problem === null),
          harmless(name),
          harmless(
            problem ??
              `${(version ?? "found").padEnd(8)}${
                timeFactor === 1 ? "" : ` ${timeFactor} times the time limit`
              }`,
          ),
        ]),
      ),
      ...section(
        "Protections",
        guards.map(({ name, works, detail }) => [mark(works), name, harmless(detail)]),
      ),
      "Without --sandbox, an attempt can read and change whatever you can.",
      "",
      ...section(
        "Folders",
        Object.entries(folders).map(([name, path]) => [name, harmless(shownPath(path, context))]),
      ),
      suggestedTimeFactor === timeFactor
        ? `JUDGE_TIME_FACTOR=${timeFactor} suits this machine's speed.`
        : `For this machine's speed:  export JUDGE_TIME_FACTOR=${suggestedTimeFactor}`,
    );
    return 0;
  },
});

async function tryLanguages(context: Context): Promise<LanguageHealth[]> {
  using _ = new Progress("trying each language");
  return await Promise.all(loadLanguages(context).map((language) => selfTest(language, context)));
}
