import { resolve } from "node:path";
import { defineCommand } from "../cli/command.ts";
import { COMMANDS } from "../cli/command_list.ts";
import { judgeOnce } from "../cli/judge_once.ts";
import { JUDGE_FLAGS, type JudgeCall } from "../cli/judging_flags.ts";
import { openBuildSession } from "../cli/open_build_session.ts";
import type * as OfFile from "../cli/kata_of_file.ts";
import type * as Seeds from "../cli/seeds_once.ts";
import type * as Watching from "../cli/watch/watch_attempt.ts";
import { KataCode } from "../engine/kata_code.ts";
import { exitStatusOf } from "../engine/result.ts";
import type { Kata } from "../kata/kata.ts";
import { languageOf, loadLanguages } from "../languages/language_table.ts";
import type { AttemptReport } from "../practice/judge_attempt.ts";
import { note } from "../report/note.ts";
import { warner } from "../report/warner.ts";
import { UserError } from "../support/errors.ts";
import { isFile } from "../support/files.ts";
import { closest } from "../support/suggest.ts";
import type * as Bare from "../workspace/bare_kata.ts";
import { UnknownKata } from "../workspace/find_kata.ts";
import { withGrading } from "../workspace/load_kata.ts";
import { loadKataToJudge } from "../workspace/load_to_judge.ts";

export const command = defineCommand({
  usage: "KATA [FILE] [-- ARGUMENT...]",
  about: "Judges FILE, else your newest attempt at KATA, else the kata's reference.\n" +
    "With FILE alone, the kata is found from the file's name, its folder's or its function.",
  flags: JUDGE_FLAGS,
  async run(typed) {
    const { call, kata } = await kataFor(typed);
    await using code = new KataCode(kata, call.context);
    if (call.flags.seeds !== undefined) {
      const { seedsOnce }: typeof Seeds = await import(import.meta.resolve("../cli/seeds_once.ts"));
      await using _builds = openBuildSession(call);
      return exitStatusOf(await seedsOnce(code, { call, count: call.flags.seeds }));
    }
    const warn = warner(call.context);
    if (call.flags.watch) {
      const { watchAttempt }: typeof Watching = await import(
        import.meta.resolve("../cli/watch/watch_attempt.ts")
      );
      await watchAttempt(code, { call, warn });
      return 0;
    }
    await using builds = openBuildSession(call);
    const report = await judgeOnce(code, { call });
    if (report.warning) warn(report.warning);
    await builds.catchUp();
    return showsBrokenKata(report) ? 2 : exitStatusOf(report);
  },
});

/** The kata, and the call with `FILE` turned into `KATA FILE`. */
async function kataFor(call: JudgeCall): Promise<{ call: JudgeCall; kata: Kata }> {
  const { args: [first, second], flags, context } = call;
  const path = resolve(context.cwd, first);
  if (second !== undefined || !isFile(path) || !languageOf(first, loadLanguages(context))) {
    return { call, kata: await loadKataOrSuggest(call) };
  }
  const { kataOfFile }: typeof OfFile = await import(import.meta.resolve("../cli/kata_of_file.ts"));
  let name: string;
  try {
    name = kataOfFile(first, context);
  } catch (error) {
    if (!(error instanceof UserError) || flags.input === undefined) throw error;
    const { bareKata }: typeof Bare = await import(
      import.meta.resolve("../workspace/bare_kata.ts")
    );
    const kata = await withGrading(await bareKata(path, context), { ...flags, context });
    return { call: { ...call, args: [kata.name, first] }, kata };
  }
  return await kataFor({ ...call, args: [name, first] });
}

async function loadKataOrSuggest({ args: [query], flags, context }: JudgeCall): Promise<Kata> {
  try {
    const { checker, tolerance } = flags;
    return await loadKataToJudge(query, context, { checker, tolerance, onNote: note });
  } catch (error) {
    const meant = error instanceof UnknownKata &&
      closest(query, [...Object.keys(COMMANDS), "help"]);
    if (!meant) throw error;
    throw new UserError(`There is no kata or command called "${query}". Did you mean "${meant}"?`);
  }
}

/** On its own terms, a reference may lose points, but not fail. */
function showsBrokenKata({ reference, own, verdict, cases }: AttemptReport): boolean {
  return reference && own && verdict !== "AC" && !cases.some(({ partial }) => partial);
}
