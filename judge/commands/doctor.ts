import { harmless } from "../check/visible.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { openBuildSession } from "../cli/open_build_session.ts";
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
  flags: {
    shapes: { help: "also try every shape of call in each language, which takes minutes at first" },
    ...JSON_FLAG,
  },
  async run({ flags, context }) {
    const suggestedTimeFactor = suggestTimeFactor();
    await using _builds = openBuildSession({ flags, context }, { patience: 0, getsReady: true });
    const languages = await tryLanguages(context, flags.shapes);
    const guards = await protections(context);
    const { workspace, collection, cache, timeFactor } = context;
    const folders = { workspace, katas: collection, cache };
    const speed = { timeFactor, suggestedTimeFactor };
    if (flags.json) return printJson({ languages, protections: guards, ...speed, ...folders });
    const paint = paintFor(Deno.stdout);
    const mark = (good: boolean): Cell => ({
      text: good ? "✓" : "✗",
      paint: (text) => paint(good ? "green" : "red", text),
    });
    const section = (title: string, rows: Cell[][]): string[] => {
      const lines = table(rows, { align: "" }).map((line) => `  ${line}`);
      return [paint("bold", title), ...lines, ""];
    };
    const languageRows = languages.map(({ name, version, problem, timeFactor }) => {
      const slower = timeFactor === 1 ? "" : ` ${timeFactor} times the time limit`;
      const state = problem ?? (version ?? "found").padEnd(8) + slower;
      return [mark(problem === null), harmless(name), harmless(state)];
    });
    const shapeRows = languages.filter(({ shapes }) => shapes.length > 0).flatMap(
      ({ name, shapes }) => {
        const others = shapes.filter(({ state }) => state !== "works");
        const count = `${shapes.length - others.length} of ${shapes.length}`;
        return [
          [mark(others.every(({ state }) => state === "refused")), name, count],
          ...others.map(({ shape, problem }) => ["", "", harmless(`${shape}: ${problem}`)]),
        ];
      },
    );
    const guardRows = guards
      .map(({ name, works, detail }) => [mark(works), name, harmless(detail)]);
    const folderRows = Object.entries(folders)
      .map(([name, path]) => [name, harmless(shownPath(path, context))]);
    print(
      ...section("Languages", languageRows),
      ...flags.shapes ? section("Shapes of call", shapeRows) : [],
      ...section("Protections", guardRows),
      "Without --sandbox, an attempt can read and change whatever you can.",
      "",
      ...section("Folders", folderRows),
      suggestedTimeFactor === timeFactor
        ? `JUDGE_TIME_FACTOR=${timeFactor} suits this machine's speed.`
        : `For this machine's speed:  export JUDGE_TIME_FACTOR=${suggestedTimeFactor}`,
    );
  },
});

async function tryLanguages(context: Context, everyShape?: boolean): Promise<LanguageHealth[]> {
  using _ = new Progress("trying each language");
  return await Promise.all(
    loadLanguages(context).map((language) => selfTest({ language, context, everyShape })),
  );
}
