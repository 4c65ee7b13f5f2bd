/** What the commands that run an attempt have in common. */
import { resolve } from "node:path";
import type { LimitOverrides } from "../engine/limits.ts";
import type { Kata } from "../kata/kata.ts";
import { MAX_MEMORY_LIMIT_MB, MAX_TIME_LIMIT_MS } from "../kata/settings.ts";
import type { Candidate } from "../languages/plan.ts";
import { shellWord } from "../support/shell_word.ts";
import { newestAttempt } from "../workspace/attempts.ts";
import { type Call, JSON_FLAG, SANDBOX_FLAG } from "./command.ts";

export const CANDIDATE_FLAGS = {
  "time-limit": {
    value: "MS",
    range: [1, MAX_TIME_LIMIT_MS],
    help: "the time limit per case, unscaled",
  },
  "memory-limit": {
    value: "MB",
    range: [1, MAX_MEMORY_LIMIT_MB],
    help: "the memory limit per case",
  },
  mode: {
    value: "MODE",
    choices: ["function", "program"],
    help: "judge as a function or as a program",
  },
  run: { value: "CMD", help: "judge a shell command, started where you stand" },
  sanitize: { help: "build with sanitizers and LOCAL defined, and relax the limits" },
  ...SANDBOX_FLAG,
} as const;

export const GRADING_FLAGS = {
  checker: { value: "FILE", help: "judge output with a testlib-style checker" },
  tolerance: { value: "X", fraction: true, help: "let real numbers be off by X, such as 1e-6" },
} as const;

/** The flags that change what a run means: see `Terms`. A suggested command repeats them. */
const TERMS_FLAGS = {
  ...CANDIDATE_FLAGS,
  cases: { value: "DIR", help: "run the .in and .out files in DIR, not the kata's" },
  ...GRADING_FLAGS,
} as const;

export const JOBS_FLAG = {
  jobs: { value: "N", range: [1, 256], short: "j", help: "how many cases run at once" },
} as const;

export const JUDGE_FLAGS = {
  case: { value: "NAME", repeats: true, help: "run only this case or group; may be repeated" },
  input: { value: "FILE", help: "run this input alone, and show the output; - is standard input" },
  hard: { help: "run the bonus tier too" },
  seeds: {
    value: "N",
    range: [1, 1000],
    help: "run a solver on N generated scenarios, and compare with your bests",
  },
  "fail-fast": { help: "stop at the first failing case" },
  "all-cases": { help: "run every case, also after two time-outs" },
  watch: { short: "w", help: "judge again on every save, failing cases first" },
  ...JOBS_FLAG,
  ...TERMS_FLAGS,
  verbose: { short: "v", help: "show every case's time and memory" },
  junit: { value: "FILE", help: "write the report as JUnit XML too" },
  ...JSON_FLAG,
} as const;

export type JudgeCall = Call<typeof JUDGE_FLAGS>;
export type CandidateCall = Call<typeof CANDIDATE_FLAGS>;

/** What `KATA [FILE]` and the flags say to run. It has no file and no command if there is no attempt. */
export function candidateOf(
  kata: Kata,
  { args, flags, passed, context }: CandidateCall,
): Candidate & LimitOverrides {
  const named = args[1] === undefined ? undefined : resolve(context.cwd, args[1]);
  return {
    file: named ?? (flags.run ? undefined : newestAttempt(kata.name, context)),
    command: flags.run,
    mode: flags.mode,
    args: passed,
    strictness: flags.sanitize ? "strict" : undefined,
    timeLimitMs: flags["time-limit"],
    memoryLimitMb: flags["memory-limit"],
  };
}

/** Like `candidateOf`, but where there is no attempt, the kata's reference takes its place. */
export function candidateOrReference(
  kata: Kata,
  call: CandidateCall,
): { candidate: Candidate & LimitOverrides; reference: boolean } {
  const candidate = candidateOf(kata, call);
  const reference = !candidate.file && !candidate.command;
  if (reference) candidate.file = kata.files.solution;
  return { candidate, reference };
}

/** The command line that judges the same candidate on the same terms, with `extra` words. */
export function commandLine(call: CandidateCall, extra: string[] = []): string {
  const { args, flags, passed, context } = call;
  const kept = Object.entries(flags)
    .filter(([name, value]) => name in TERMS_FLAGS && value !== undefined)
    .flatMap(([name, value]) => value === true ? [`--${name}`] : [`--${name}`, String(value)]);
  const words = [...args, ...kept, ...extra, ...passed.length > 0 ? ["--", ...passed] : []];
  return `${context.invocation} ${words.map(shellWord).join(" ")}`;
}
