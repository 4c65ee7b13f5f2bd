import { resolve } from "node:path";
import { MissingTool } from "../build/toolchain.ts";
import { bareResult, exitStatusOf, type Report } from "../engine/result.ts";
import { EXAMPLE_EXTENSION } from "../languages/built_in.ts";
import { classFiles } from "../practice/marking/class_files.ts";
import { markClass, type Marks } from "../practice/marking/mark_class.ts";
import { loadSandbox, whyNoSandbox } from "../process/load_sandbox.ts";
import { csvOf, requireReplaceable, saveCsv } from "../report/csv.ts";
import { writeJunit } from "../report/junit.ts";
import { marksJson, marksLines, marksRows } from "../report/marks.ts";
import { print, printJson, screenWidth } from "../report/output.ts";
import { Progress } from "../report/progress.ts";
import { screenOf } from "../report/terminal.ts";
import { warner } from "../report/warner.ts";
import type { Context } from "../support/context.ts";
import { KataError, messageOf, UserError } from "../support/errors.ts";
import { type Entry, isFolder } from "../support/files.ts";
import { naturalOrder } from "../support/text.ts";
import { bareReport } from "./bare_report.ts";
import { namedKata } from "./named_kata.ts";
import { forBatchOf, openBuildSession } from "./open_build_session.ts";

interface Flags {
  kata?: string[];
  csv?: string;
  junit?: string;
  json?: boolean;
  hard?: boolean;
  jobs?: number;
  "fail-fast"?: boolean;
  "all-cases"?: boolean;
}

/** Marks a class's folder, shows the table, and returns the exit status. */
export async function byPerson(
  folder: string,
  { flags, context: given }: { flags: Flags; context: Context },
): Promise<number> {
  const warnings: string[] = [];
  const show = warner(given);
  const warn = (warning: string): void => {
    warnings.push(warning);
    show(warning);
  };
  const csv = flags.csv && resolve(given.cwd, flags.csv);
  if (csv) await requireReplaceable(csv, given);
  const chosen = flags.kata && await chosenKatas(flags.kata, given);
  const { people, attempts, leftOut } = classFiles(folder, { katas: chosen, context: given });
  leftOut.forEach(warn);
  if (attempts.length === 0) {
    throw new UserError(
      `${folder} has no attempts. Give each person a folder, or name files as in ` +
        `ann_beam.${EXAMPLE_EXTENSION}. For a kata of your own, add --kata FOLDER, ` +
        "and for a handout with another name, --kata NAME=KATA.",
    );
  }
  if (given.sandbox) await loadSandbox(given);
  const problem = await whyNoSandbox(given);
  if (problem) {
    warn(
      `There is no sandbox here: ${problem}. The attempts run with your rights, and can read the answers and each other.`,
    );
  }
  const context = { ...given, sandbox: !problem };
  const found = new Map(attempts.map(({ kata }) => [kata.folder, kata]));
  const katas = chosen?.map(({ name, path }) => ({ name, folder: path })) ??
    [...found.values()].sort((a, b) => naturalOrder(a.name, b.name));

  const mark = async (): Promise<Marks> => {
    await using _builds = openBuildSession({ flags, context }, forBatchOf(attempts.length));
    const status = (count: number): string => `${count}/${attempts.length} attempts judged`;
    using progress = new Progress(status(0));
    return await markClass({ people, katas, attempts }, {
      ...flags,
      failFast: flags["fail-fast"],
      allCases: flags["all-cases"],
      context,
      unjudged,
      onWarning: warn,
      onMarked: (count) => progress.status = status(count),
    });
  };
  const marks = await mark();
  const reports = marks.rows.flatMap(({ cells }) => cells.flatMap((cell) => cell.slice(0, 1)));
  if (flags.json) printJson({ ...marksJson(marks), sandbox: context.sandbox, warnings });
  else {
    const width = Deno.stdout.isTerminal() ? screenWidth() : Infinity;
    print(...await marksLines(marks, { ...screenOf(context), width }));
  }
  if (flags.junit) writeJunit(resolve(context.cwd, flags.junit), reports);
  if (csv) await saveCsv(csv, { text: csvOf(marksRows(marks)), context });
  return Math.max(...reports.map(exitStatusOf));
}

async function chosenKatas(queries: string[], context: Context): Promise<Entry[]> {
  const entries = new Map<string, Entry>();
  for (const query of queries) {
    // A handout's files come back under the handout's name.
    const [, label, kata] =
      !isFolder(resolve(context.cwd, query)) && query.match(/^([^=/]+)=(.+)$/) || [];
    const { folder, ...found } = await namedKata(kata ?? query, context);
    const name = label ?? found.name;
    const twin = entries.get(name);
    if ([...entries.values()].some((each) => each.path === folder && each.name !== name)) {
      throw new UserError(`--kata names ${found.name} twice. Leave one out.`);
    }
    if (twin && twin.path !== folder) {
      throw new UserError(`${twin.path} and ${folder} are both called ${name}. Rename one.`);
    }
    entries.set(name, { name, path: folder, isFolder: true });
  }
  return [...entries.values()];
}

/** A file that cannot be read is its writer's fault, and a broken kata or a missing compiler is not. */
function unjudged(error: unknown): Report {
  const isFiles = error instanceof UserError
    ? !(error instanceof KataError || error instanceof MissingTool)
    : error instanceof Deno.errors.PermissionDenied;
  const [names, reason] = [{ kata: "", candidate: null }, messageOf(error)];
  return isFiles
    ? { ...bareReport([], names), verdict: "CE", buildMessage: reason }
    : bareReport([{ ...bareResult({ name: "setup", group: "" }, "JE"), reason }], names);
}
