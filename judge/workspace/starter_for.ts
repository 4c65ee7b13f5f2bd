import { isInteractive, type Kata } from "../kata/kata.ts";
import { languageCalled, languageOf, loadLanguages } from "../languages/language_table.ts";
import type { Language } from "../languages/built_in.ts";
import type { Signature } from "../signature/signature.ts";
import { attemptsIn } from "./attempts.ts";
import type { Context } from "../support/context.ts";
import { dialect as c } from "../languages/c/starter.ts";
import { dialect as cpp } from "../languages/cpp/starter.ts";
import type { Dialect } from "../languages/common/dialect.ts";
import {
  javaScriptStarter,
  PLAIN_PYTHON,
  PLAIN_SCRIPT,
  pythonStarter,
  typeScriptStarter,
} from "../languages/typescript/starter.ts";
import { dialect as go } from "../languages/go/starter.ts";
import { dialect as java } from "../languages/java/starter.ts";
import { dialect as perl } from "../languages/perl/starter.ts";
import { programStarter } from "../languages/common/program_starter.ts";
import { dialect as rust } from "../languages/rust/starter.ts";

interface Writer {
  comment: string;
  typed(signature: Signature): string;
  plain: string;
}

function program(dialect: Dialect, comment = "//"): Writer {
  return {
    comment,
    typed: (signature) => programStarter(signature, dialect),
    plain: dialect.plain,
  };
}

/** What sends a line on its way in an interactive kata, where the language holds output back. */
const FLUSHES: Record<string, string> = {
  python: "print(..., flush=True)",
  c: "fflush(stdout)",
  cpp: "cout << ... << endl",
  perl: "$| = 1, once at the start",
};

const WRITERS: Record<string, Writer> = {
  typescript: { comment: "//", typed: typeScriptStarter, plain: PLAIN_SCRIPT },
  javascript: { comment: "//", typed: javaScriptStarter, plain: PLAIN_SCRIPT },
  python: { comment: "#", typed: pythonStarter, plain: PLAIN_PYTHON },
  c: program(c),
  cpp: program(cpp),
  rust: program(rust),
  go: program(go),
  java: program(java),
  perl: program(perl, "#"),
};

export function hasStarter({ id }: Language): boolean {
  return Object.hasOwn(WRITERS, id);
}

/** A file that builds and does nothing useful yet. It is empty in a language that a user added. */
export function starterFor(
  kata: Kata | Pick<Kata, "title" | "signature">,
  language: Language,
): string {
  if (!hasStarter(language)) return "";
  const { title, signature } = kata;
  const { comment, typed, plain } = WRITERS[language.id];
  // A backslash continues a comment in C and begins an escape in Java; Python reads "coding:".
  const safeTitle = title.replace(/[\\\p{C}\p{Zl}\p{Zp}]|(?<=coding)[:=]/gu, " ");
  // A problem from Competitive Companion has the tag before it has an interactor.
  const talks = "files" in kata && (isInteractive(kata) || kata.tags.includes("interactive"));
  const flush = talks && FLUSHES[language.id];
  const reminder = flush
    ? `${comment} This kata is interactive, so flush every line: ${flush}.\n`
    : "";
  return `${comment} ${safeTitle}\n${reminder}\n${signature ? typed(signature) : plain}\n`;
}

/** The language that the user asked for, else that of their newest attempt, else TypeScript. */
export function starterLanguage(typed: string | undefined, context: Context): Language {
  const languages = loadLanguages(context);
  if (typed !== undefined) return languageCalled(typed, languages);
  const [newest = ""] = attemptsIn(context.workspace, context);
  return languageOf(newest, languages) ?? languageCalled("typescript", languages);
}
