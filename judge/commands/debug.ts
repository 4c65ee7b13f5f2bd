import { harmless } from "../check/visible.ts";
import { attemptOf } from "../cli/coached_attempt.ts";
import { defineCommand } from "../cli/command.ts";
import { CANDIDATE_FLAGS } from "../cli/judging_flags.ts";
import type * as Tracing from "../cli/trace_case.ts";
import { caseToDebug, debugCase, prepareCase } from "../coach/debug/debug_case.ts";
import { judgeCases } from "../engine/judge_cases.ts";
import { KataCode } from "../engine/kata_code.ts";
import { exitStatusOf } from "../engine/result.ts";
import { Trial } from "../engine/trial.ts";
import { abilityOf } from "../languages/language.ts";
import { caseDetail } from "../report/failure.ts";
import { print, printJson, remark, sendWorkflowCommand, write } from "../report/output.ts";
import { screenOf, verdictLines } from "../report/terminal.ts";
import { UserError } from "../support/errors.ts";
import { loadKata } from "../workspace/load_kata.ts";

const INSPECTOR_PORT = 9229;

export const command = defineCommand({
  usage: "debug KATA [FILE] [-- ARGUMENT...]",
  about: "Runs one case with no limits and stops at your breakpoints, or prints its every step. " +
    "See docs/coaching.md and docs/tracing.md.",
  flags: {
    case: { value: "NAME", help: "the case to run; by default the last that failed" },
    trace: { help: "print each step of a small case, with the variables that changed" },
    sandbox: { help: "with --trace, run all code confined" },
    inspect: { help: "wait for a debugger to attach, in a language that has an inspector" },
    port: {
      value: "N",
      range: [0, 65535],
      help: "wait on this port, not 9229; 0 picks a free one",
    },
    prepare: { help: "run nothing: write the input to a file, and print JSON for an editor" },
    mode: CANDIDATE_FLAGS.mode,
    run: CANDIDATE_FLAGS.run,
  },
  async run(call) {
    const { args, flags, context } = call;
    refuseMixedFlags(flags);
    const kata = await loadKata(args[0], context);
    const candidate = attemptOf(kata, call);
    const { testCase, why } = await caseToDebug(kata, { name: flags.case, context });
    await using code = new KataCode(kata, context);
    await using trial = await Trial.open(code, candidate);
    const screen = screenOf(context);
    const blank = await judgeCases(trial, { cases: [] });
    if (blank.verdict === "CE") {
      (flags.prepare ? remark : print)(...verdictLines(blank, screen));
      return 1;
    }
    if (flags.trace) {
      const { traceCase }: typeof Tracing = await import(
        import.meta.resolve("../cli/trace_case.ts")
      );
      const heading = `Tracing ${blank.candidate} on ${testCase.name}${why}.`;
      return await traceCase(trial, { testCase, heading });
    }
    const inspectPort = await inspectPortFor(trial, flags);
    remark(harmless(`Running ${blank.candidate} with no limits on ${testCase.name}${why}.`));
    if (flags.prepare) return printJson(await prepareCase(trial, testCase));
    const decoder = new TextDecoder();
    const onOutput = (bytes: Uint8Array): void =>
      write(Deno.stdout, harmless(decoder.decode(bytes, { stream: true })));
    // The program writes to the terminal itself, past the guard on what the judge prints.
    if (context.env.GITHUB_ACTIONS === "true") {
      sendWorkflowCommand(`::stop-commands::${crypto.randomUUID()}`);
    }
    const result = await debugCase(trial, { testCase, inspectPort, onOutput });
    print("", ...caseDetail(result, screen));
    return exitStatusOf(result);
  },
});

function refuseMixedFlags(flags: Record<string, unknown>): void {
  const other = ["inspect", "port", "prepare"].find((name) => (flags[name] ?? false) !== false);
  if (flags.trace && other) throw new UserError(`Give either --trace or --${other}, not both.`);
  if (flags.sandbox && !flags.trace) {
    throw new UserError("A debugger cannot be confined. Add --trace, or leave out --sandbox.");
  }
}

async function inspectPortFor(
  { plan: { language, source } }: Trial,
  { inspect, port }: { inspect?: boolean; port?: number },
): Promise<number | undefined> {
  const isAsked = inspect || port !== undefined;
  const { wantsInspector, howToStop } = await abilityOf(language, "debugging") ?? {};
  if (wantsInspector) {
    return isAsked || wantsInspector(source!.text) ? port ?? INSPECTOR_PORT : undefined;
  }
  if (!isAsked) return undefined;
  const remedy = `Leave out --inspect and --port${howToStop ? `; ${howToStop}` : ""}.`;
  throw new UserError(`${language?.name ?? "This program"} has no inspector. ${remedy}`);
}
