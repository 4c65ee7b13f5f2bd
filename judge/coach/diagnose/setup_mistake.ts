import { contentOf } from "../../check/content.ts";
import { firstDifference } from "../../check/first_difference.ts";
import { type CaseResult, decidingCase } from "../../engine/result.ts";
import type { Trial } from "../../engine/trial.ts";
import { tipFor } from "../../languages/build_advice.ts";
import { LANGUAGES } from "../../languages/built_in.ts";
import { abilityOf, type Advice, type Scan } from "../../languages/language.ts";
import { contractOf } from "../../signature/contract.ts";
import type { Signature } from "../../signature/signature.ts";
import { encode } from "../../support/text.ts";

const NO_SIGNATURE: Signature = { fields: [], parameters: [], returns: { kind: "int" } };
const WHILE_LOADING =
  "The limit was hit while the file was loading, before the judge called your " +
  "function. Remove or shrink the calls and other work at the file's top level.";
/** Fewer cases than this may well share an output. */
const FEWEST_ALIKE = 3;

/** Names a cause that lies in how the attempt is written or run, not in how it solves the kata. */
export async function setupMistake(
  results: CaseResult[],
  trial: Trial,
): Promise<string | undefined> {
  const failed = decidingCase(results);
  if (!failed?.evidence) return undefined;
  const { plan, candidate, code } = trial;
  const { stderr, transcript } = failed.evidence;
  const [advice, calls] = [await adviceFor(trial), await abilityOf(plan.language, "calls")];
  if (failed.verdict === "RE") {
    if (candidate.command && /exit code 12[67]$/.test(failed.reason ?? "")) {
      return "The shell could not start the command. Check its name and its path.";
    }
    if (plan.mode === "function" && advice[0]?.wasProgram?.test(stderr)) {
      return "The file was run as a function, which gets no input to read. If it is a program, add --mode program.";
    }
    return recursionIn(stderr, { advice }) ??
      tipFor(stderr, advice.flatMap(({ onCrash }) => onCrash ?? [])) ??
      habitOf(failed, { trial, advice });
  }
  if (failed.whileLoading && failed.verdict !== "WA") return WHILE_LOADING;
  if (failed.deadlocked) return forgottenFlush(trial);
  if (failed.verdict !== "WA" || transcript) return undefined;
  const text = plan.source?.text ?? "";
  const contract = code.kata.contract ?? (code.kata.signature && contractOf(code.kata.signature));
  const scan = calls?.scan(text, contract ?? contractOf(NO_SIGNATURE));
  const reads = scan?.readsInput ?? advice.some(({ reading }) => reading?.test(text));
  return habitOf(failed, { trial, advice }) ??
    missingResult(failed, { trial, scan: contract && scan }) ??
    listSyntax(failed, trial) ?? unreadInput(results, { trial, reads });
}

/** The language's advice. A command, or a user's own row, may run any language. */
export async function adviceFor({ plan: { language } }: Trial): Promise<Advice[]> {
  const languages = language?.abilities ? [language] : LANGUAGES;
  const all = await Promise.all(languages.map((each) => abilityOf(each, "advice")));
  return all.filter((advice) => advice !== undefined);
}

export function recursionIn(
  stderr: string,
  { advice, hasOverflowed }: { advice: Advice[]; hasOverflowed?: boolean },
): string | undefined {
  if (!hasOverflowed && !advice.some(({ overflow }) => overflow?.test(stderr))) return undefined;
  const lines = stderr.match(/(?<=\.\w+(?:", line |(?:, <anonymous>)?:))\d+/g) ?? [];
  const groups = [...Map.groupBy(lines, String).values()];
  const [[line] = []] = groups.sort((a, b) => b.length - a.length);
  return `The recursion${line ? ` on line ${line}` : ""} went too deep. ` +
    "Check that it always reaches its base case.";
}

function habitOf(
  { verdict, reason, evidence }: CaseResult,
  { trial: { plan, candidate }, advice }: { trial: Trial; advice: Advice[] },
): string | undefined {
  if (!plan.language?.abilities) return undefined;
  if (verdict === "WA" && advice[0]?.deadThread?.test(evidence!.stderr)) {
    return "A thread died of an uncaught exception, and the program went on without it.";
  }
  return advice[0]?.habit?.({
    text: plan.source!.text,
    verdict,
    reason: reason ?? "",
    output: evidence!.texts.actual?.trim(),
    stderr: evidence!.stderr,
    isStrict: candidate.strictness === "strict",
  });
}

function forgottenFlush({ plan: { language } }: Trial): string {
  const reading = "Read one line at a time, and not to the end of the input.";
  // A language that writes at once has its usual mistake at the other end.
  if (language?.abilities && !language.flush) {
    return `Your program is waiting for input that will not come. ${reading} ` +
      "End each line that you print, and flush any buffer of your own.";
  }
  const how = language?.flush ? `: ${language.flush}` : "";
  return `Did you forget to flush? End each line that you print, and flush it${how}. ${reading}`;
}

function missingResult(
  { shortOutput, printed, evidence }: CaseResult,
  { trial: { plan }, scan }: { trial: Trial; scan?: Scan },
): string | undefined {
  if (plan.mode === "function") {
    const lack = evidence!.call?.lack;
    if (lack === "unfinished") {
      return "The file ends its process before your function returns. Remove the exit, or the test runner that makes it.";
    }
    if (lack === "misfit") return "Return a value of the type that the statement asks for.";
    if (lack !== "nothing") return undefined;
    return printed
      ? "Your function prints but returns nothing. Return the answer: what it prints is not compared."
      : "Your function returns nothing here. Check that every path ends in a return.";
  }
  if (shortOutput !== "" || !scan) return undefined;
  const uncalled = scan.definitions.find(({ name }) =>
    plan.source!.text.split(name).length === 2 && !/^main$/i.test(name)
  );
  if (scan.readsInput && uncalled) {
    return `The file has a way to read input, so it ran as a program, and nothing called ${uncalled.name}. Remove that line, or add --mode function.`;
  }
  if (!scan.readsInput) {
    return "The file reads no input and has no function to call. Define the one that the statement names, or read standard input and print the answer.";
  }
}

function listSyntax({ evidence }: CaseResult, { code: { kata } }: Trial): string | undefined {
  const { expected, actual } = evidence!.texts;
  if (expected === undefined || !actual || !/[[\](){},]/.test(actual)) return undefined;
  const bare = actual.replace(/[[\](){},'"]/g, " ");
  const comparison = { ignoreCase: false, ...kata.grader.comparison, mode: "tokens" as const };
  if (firstDifference(contentOf(encode(expected)), contentOf(encode(bare)), comparison)) {
    return undefined;
  }
  return "The values are right, but not the format: separate them by spaces, with no brackets, commas or quotes.";
}

function unreadInput(
  results: CaseResult[],
  { trial: { plan }, reads }: { trial: Trial; reads: boolean },
): string | undefined {
  const finished = results.filter(({ verdict }) => verdict === "AC" || verdict === "WA");
  const isCutShort = results.some(({ verdict, isForegone }) => verdict === "SKIP" && !isForegone);
  if (finished.length < FEWEST_ALIKE || isCutShort) return undefined;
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
  return reads
    ? "The output is the same for every case. Does it depend on the input that you read?"
    : "The output is the same for every case, so the input seems unread: read it from standard input.";
}
