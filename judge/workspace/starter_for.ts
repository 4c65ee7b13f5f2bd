import type { Kata } from "../kata/kata.ts";
import { LANGUAGES } from "../languages/built_in.ts";
import { abilityOf, type Language } from "../languages/language.ts";
import { languageCalled, languageOf, loadLanguages } from "../languages/language_table.ts";
import type { Mode } from "../process/program.ts";
import { contractOf } from "../signature/contract.ts";
import type { Context } from "../support/context.ts";
import { attemptsIn } from "./attempts.ts";

/** A file that builds and does nothing useful yet. It is empty in a language that a user added. */
export async function starterFor(
  kata: Kata | Pick<Kata, "title" | "signature" | "contract">,
  { mode = "function", ...language }: Language & { mode?: Mode },
): Promise<string> {
  const starter = await abilityOf(language, "starter");
  if (!starter) return "";
  const { title, signature } = kata;
  const { comment, typed, plain } = starter;
  // In some languages' comments a backslash or "coding:" has a meaning.
  const safeTitle = title.replace(/[\\\p{C}\p{Zl}\p{Zp}]|(?<=coding)[:=]/gu, " ");
  // A problem from Competitive Companion has the tag before it has an interactor.
  const talks = "grader" in kata && (!kata.grader.assess || kata.tags.includes("interactive"));
  const reminder = talks && language.flush
    ? `${comment} This kata is interactive, so flush every line: ${language.flush}.\n`
    : "";
  const contract = kata.contract ?? (signature && contractOf(signature));
  const calls = contract && mode === "function" ? await abilityOf(language, "calls") : undefined;
  const call = calls && !calls.refusal?.(contract!) ? calls.starter(contract!) : undefined;
  const body = call ?? (signature && typed ? typed(signature) : plain);
  return `${comment} ${safeTitle}\n${reminder}\n${body.trimEnd()}\n`;
}

/** The language that the user asked for, else that of their newest attempt, else the default. */
export function starterLanguage(typed: string | undefined, context: Context): Language {
  const languages = loadLanguages(context);
  if (typed !== undefined) return languageCalled(typed, languages);
  const [newest = ""] = attemptsIn(context.workspace, context);
  return languageOf(newest, languages) ?? languageCalled(LANGUAGES[0].id, languages);
}
