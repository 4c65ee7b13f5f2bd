import { contentOf } from "../check/content.ts";
import { firstDifference } from "../check/first_difference.ts";
import { adviceOnCrash } from "../run/advice.ts";
import { encode } from "../support/text.ts";
import { type CaseResult, decidingCase } from "./result.ts";
import type { Trial } from "./trial.ts";

/** Names a cause that lies in how the attempt is written or run, not in how it solves the kata. */
export function plainCause(results: CaseResult[], trial: Trial): string | undefined {
  const failed = decidingCase(results);
  if (!failed?.evidence) return undefined;
  if (failed.verdict === "RE") {
    if (trial.candidate.command && /exit code 12[67]$/.test(failed.reason ?? "")) {
      return "The shell could not start the command. Check its name and its path.";
    }
    return adviceOnCrash(failed.evidence.stderr, trial.plan.language);
  }
  if (failed.verdict !== "WA") return undefined;
  return missingResult(failed, trial) ?? listSyntax(failed, trial) ?? unreadInput(results, trial);
}

function missingResult(
  { shortOutput, printed }: CaseResult,
  { plan, code }: Trial,
): string | undefined {
  if (plan.mode === "function" && ["None", "undefined"].includes(shortOutput ?? "")) {
    return printed
      ? "Your function prints but returns nothing. Return the answer: what it prints is not compared."
      : "Your function returns nothing here. Check that every path ends in a return.";
  }
  if (plan.mode === "program" && shortOutput === "" && code.kata.signature && plan.readsNothing) {
    return "The file reads no input and has no top-level function called solution. Add either.";
  }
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
  const [{ shortOutput }] = finished;
  if (!shortOutput || finished.some((result) => result.shortOutput !== shortOutput)) {
    return undefined;
  }
  // The same output says something only if the answers differ.
  const answers = finished.map(({ verdict, evidence }) =>
    verdict === "AC" ? shortOutput : evidence?.texts.expected?.trim()
  );
  if (new Set(answers.filter((answer) => answer !== undefined)).size < 2) return undefined;
  return plan.mode === "function"
    ? "The result is the same for every case, so the input seems unread: use the function's arguments."
    : "The output is the same for every case, so the input seems unread: read it from standard input.";
}
