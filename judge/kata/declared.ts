import { basename } from "node:path";
import { messageOf } from "../support/errors.ts";
import { readText } from "../support/files.ts";
import type { DeclaredSolution, DeclaredVerdict, Kata } from "./kata.ts";

const WRONG_VERDICTS: readonly DeclaredVerdict[] = ["WA", "TLE", "MLE", "OLE", "RE"];

const DECLARATION = /^\s*(?:\/\/+|#+|--|;+|%+|\/\*+|\(\*|\{-)\s*([a-z]+)\s*:(.*)$/i;
const COMMENT_END = /(?:\*\/|\*\)|-\})\s*$/;

/** The solutions whose verdicts a kata declares: its `wrong/` files, or a package's submissions. */
export function declaredSolutions(kata: Kata): DeclaredSolution[] {
  return [...kata.files.wrong.map(readWrongSolution), ...kata.submissions ?? []];
}

function readWrongSolution(file: string): DeclaredSolution {
  const name = `wrong/${basename(file)}`;
  try {
    return { file, name, ...parseDeclaration(readText(file)) };
  } catch (error) {
    return { file, name, ...malformed(messageOf(error).replace(`${file}: `, "")) };
  }
}

type Declaration = Omit<DeclaredSolution, "file" | "name">;

/** Reads `// WA: The mistake.` from the first line that is neither blank nor a `#!` line. */
export function parseDeclaration(source: string): Declaration {
  const line = source.split("\n", 20).find((each) => each.trim() && !each.startsWith("#!")) ?? "";
  const [, word, rest] = line.trimEnd().match(DECLARATION) ?? [];
  if (word === undefined) {
    return malformed(
      'its first line declares no verdict. Start with a comment such as "WA: The mistake."',
    );
  }
  const verdict = WRONG_VERDICTS.find((each) => each === word.toUpperCase());
  if (!verdict) {
    return malformed(`its first line declares "${word}". Use one of ${WRONG_VERDICTS.join(", ")}.`);
  }
  const sentence = rest.replace(COMMENT_END, "").trim();
  if (sentence) return { verdicts: [verdict], sentence };
  return malformed(`its first line names no mistake. Add a sentence after "${verdict}:".`);
}

function malformed(problem: string): Declaration {
  return { verdicts: [], sentence: null, problem };
}
