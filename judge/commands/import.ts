import { resolve } from "node:path";
import { harmless } from "../check/visible.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import type { Kata } from "../kata/kata.ts";
import { EXAMPLE_EXTENSION } from "../languages/built_in.ts";
import { sandboxProblem } from "../process/sandbox.ts";
import { suggested } from "../report/next_steps.ts";
import { print, printJson, remark } from "../report/output.ts";
import { wrap } from "../report/table.ts";
import { screenOf } from "../report/terminal.ts";
import { type Context, shownPath, withShortPaths } from "../support/context.ts";
import { counted } from "../support/text.ts";
import { duration, megabytes } from "../support/units.ts";
import { adopt } from "../workspace/importing/adopt.ts";

export const command = defineCommand({
  usage: "import PATH",
  about: "Copies a Kattis problem package, or a folder of cases, into the workspace as a kata.\n" +
    "PATH is a folder or a zip archive. Nothing in it is run.",
  flags: {
    name: { value: "NAME", help: "the kata's name; by default that of the folder" },
    ...JSON_FLAG,
  },
  async run({ args: [path], flags, context }) {
    const kata = await adopt(resolve(context.cwd, path), { name: flags.name, context });
    const { name, title, cases, timeLimitMs, memoryLimitMb } = kata;
    const folder = shownPath(kata.folder, context);
    const warnings = (kata.warnings ?? []).map((warning) => withShortPaths(warning, context));
    const notes = [...kata.notes ?? [], await aboutItsCode(kata, context)];
    if (flags.json) {
      return printJson({ kata: name, title, folder, cases: cases.length, notes, warnings });
    }
    for (const warning of warnings) remark(`warning: ${harmless(warning)}`);
    const screen = { ...screenOf(context), query: name };
    const { paint, width } = screen;
    const facts = [
      counted(cases.length, "case"),
      ...kata.grader.kind ? [kata.grader.kind] : [],
      duration(timeLimitMs),
      megabytes(memoryLimitMb * 1024),
    ];
    print(
      `Imported ${paint("bold", name)} into ${harmless(folder)}/`,
      "",
      `  ${harmless(title)} · ${facts.join(" · ")}`,
      ...notes.flatMap((note) => wrap(harmless(note), width - 4)).map((line) => `  ${line}`),
      "",
      `  Read it:  ${suggested("show KATA", screen)}`,
      `  Start:    ${suggested(`start KATA --lang ${EXAMPLE_EXTENSION}`, screen)}`,
    );
  },
});

async function aboutItsCode(kata: Kata, context: Context): Promise<string> {
  const { files, grader, submissions } = kata;
  const runsCode = files.solution ?? files.convert ?? files.check ??
    (!grader.comparison && !kata.contract);
  if (!runsCode && !submissions?.length) {
    return "Any code in it is somebody else's, and none of it is run to judge.";
  }
  const problem = await sandboxProblem(context);
  return problem === undefined
    ? "The code in it is somebody else's, so it runs in the sandbox."
    : `The code in it is somebody else's, and will run with your rights, so read it first. There is no sandbox here: ${problem}.`;
}
