import { contentOf } from "../../check/content.ts";
import { firstDifference } from "../../check/first_difference.ts";
import { adviceOnCrash } from "../../languages/build_advice.ts";
import type { Plan } from "../../languages/plan.ts";
import { namesSolutionOnce } from "../../languages/common/code_only.ts";
import { decode, encode, normalise } from "../../support/text.ts";
import { failedHabit } from "../../engine/habits.ts";
import { type CaseResult, decidingCase } from "../../engine/result.ts";
import type { Trial } from "../../engine/trial.ts";

const FLUSHES: Record<string, string> = {
  python: "print(..., flush=True)",
  c: "fflush(stdout)",
  cpp: "cout << endl, or fflush(stdout)",
  java: "out.flush()",
  go: "writer.Flush()",
  rust: "out.flush()",
  perl: "$| = 1",
};
/** How the other built-in languages read. */
const READING = /\b(scanf|getchar|cin|stdin|Scan(f|ln)?|System\.in)\b|<>/i;
const READS_AFTER_ALL = /EOFError|solution is not a function/;
const WHILE_LOADING =
  "The limit was hit while the file was loading, before the judge called your " +
  "function. Remove or shrink the calls and other work at the file's top level.";
/** Fewer cases than this may well share an output. */
const FEWEST_ALIKE = 3;

/** Names a cause that lies in how the attempt is written or run, not in how it solves the kata. */
export function plainCause(results: CaseResult[], trial: Trial): string | undefined {
  const failed = decidingCase(results);
  if (!failed?.evidence) return undefined;
  if (failed.verdict === "RE") {
    if (trial.candidate.command && /exit code 12[67]$/.test(failed.reason ?? "")) {
      return "The shell could not start the command. Check its name and its path.";
    }
    if (trial.plan.mode === "function" && READS_AFTER_ALL.test(failed.evidence.stderr)) {
      return "The file was run as a function, which gets no input to read. If it is a program, add --mode program.";
    }
    return adviceOnCrash(failed.evidence.stderr, trial.plan.language) ?? failedHabit(failed, trial);
  }
  if (failed.whileLoading && failed.verdict !== "WA") return WHILE_LOADING;
  if (failed.deadlocked) return forgottenFlush(trial);
  if (failed.verdict !== "WA" || failed.evidence.transcript) return undefined;
  if (/^Exception in thread /m.test(failed.evidence.stderr)) {
    return "A thread died of an uncaught exception, and the program went on without it.";
  }
  return failedHabit(failed, trial) ?? missingResult(failed, trial) ?? listSyntax(failed, trial) ??
    unreadInput(results, trial);
}

function forgottenFlush({ plan: { language } }: Trial): string {
  const how = FLUSHES[language?.id ?? ""];
  // These write at once, so their usual mistake is at the other end.
  if (language?.adapter === "deno") {
    return "Your program is waiting for input that will not come. Read one line at a time, and " +
      "not to the end of the input. End each line that you print, and flush any buffer of your own.";
  }
  return `Did you forget to flush? End each line that you print, and flush it${
    how ? `: ${how}` : ""
  }. ` +
    "Read one line at a time, and not to the end of the input.";
}

function missingResult(
  { shortOutput, printed, evidence }: CaseResult,
  { plan, code }: Trial,
): string | undefined {
  if (plan.mode === "function" && ["None", "undefined"].includes(shortOutput ?? "")) {
    return printed
      ? "Your function prints but returns nothing. Return the answer: what it prints is not compared."
      : "Your function returns nothing here. Check that every path ends in a return.";
  }
  // Even an empty result ends its line.
  if (plan.mode === "function" && evidence!.texts.actual === "") {
    return "The file ends its process before solution returns. Remove the exit, or the test runner that makes it.";
  }
  if (plan.mode === "function" || shortOutput !== "" || !code.kata.signature) return undefined;
  if (plan.isDefined && !plan.readsNothing && isNeverCalled(plan)) {
    return "The file has a way to read input, so it ran as a program, and nothing called solution. Remove that line, or add --mode function.";
  }
  if (plan.readsNothing && !plan.isDefined) {
    return "The file reads no input and has no top-level function called solution. Define that function, or read standard input and print the answer.";
  }
}

function isNeverCalled({ saved, language }: Plan): boolean {
  return namesSolutionOnce(
    decode(normalise(saved!)),
    language!.adapter === "python" ? "python" : "deno",
  );
}

function listSyntax({ evidence }: CaseResult, { code: { kata } }: Trial): string | undefined {
  const { expected, actual } = evidence!.texts;
  if (expected === undefined || !actual || !/[[\](){},]/.test(actual)) return undefined;
  const bare = actual.replace(/[[\](){},'"]/g, " ");
  const comparison = { ...kata.compare, mode: "tokens" as const };
  if (firstDifference(contentOf(encode(expected)), contentOf(encode(bare)), comparison)) {
    return undefined;
  }
  return "The values are right, but not the format: part them by spaces, with no brackets, commas or quotes.";
}

function unreadInput(results: CaseResult[], { plan }: Trial): string | undefined {
  const finished = results.filter(({ verdict }) => verdict === "AC" || verdict === "WA");
  if (finished.length < FEWEST_ALIKE || results.some(({ verdict }) => verdict === "SKIP")) {
    return undefined;
  }
  const [{ shortOutput }] = finished;
  if (!shortOutput || finished.some((result) => result.shortOutput !== shortOutput)) {
    return undefined;
  }
  // The same output says something only if the answers differ.
  const answers = finished.map(({ verdict, evidence }) =>
    verdict === "AC" ? shortOutput : evidence?.texts.expected?.trim()
  );
  if (new Set(answers.filter((answer) => answer !== undefined)).size < 2) return undefined;
  if (plan.mode === "function") {
    return "The result is the same for every case. Does it depend on the function's arguments?";
  }
  const isKnownToRead = ["deno", "python"].includes(plan.language?.adapter ?? "")
    ? !plan.readsNothing
    : READING.test(decode(plan.saved ?? new Uint8Array()));
  return isKnownToRead
    ? "The output is the same for every case. Does it depend on the input that you read?"
    : "The output is the same for every case, so the input seems unread: read it from standard input.";
}
