import { basename, extname, parse } from "node:path";
import { messageOf } from "../support/errors.ts";
import { MIB, readText } from "../support/files.ts";
import type { DeclaredSolution, DeclaredVerdict, Kata, KataFiles } from "./kata.ts";
import { parseSlips } from "./slips.ts";

const WRONG_VERDICTS: readonly DeclaredVerdict[] = ["WA", "TLE", "MLE", "OLE", "RE"];

const DECLARATION = /^\s*(?:\/\/+|#+|--|;+|%+|\/\*+|\(\*|\{-)\s*([a-z]+)\s*:(.*)$/i;
const COMMENT_END = /(?:\*\/|\*\)|-\})\s*$/;

/** The solutions whose verdicts a kata declares: those in `wrong/`, or a package's submissions. */
export function declaredSolutions({ files, submissions = [] }: Kata): DeclaredSolution[] {
  return [...files.wrong.map(readWrongSolution), ...readSlips(files), ...submissions];
}

function readSlips({ slips: file, solution: path, wrong }: KataFiles): DeclaredSolution[] {
  if (!file || !path) return [];
  try {
    const taken = new Set(wrong.map((each) => parse(each).name));
    return parseSlips(readText(file, MIB), { file, reference: { path, text: readText(path) } })
      .map((slip) => {
        const { line, source: edited } = slip;
        const twin = taken.has(slip.name) && `another mistake is called ${slip.name}. Rename one.`;
        taken.add(slip.name);
        const problem = slip.problem ?? twin;
        const declaration = problem
          ? malformed(problem)
          : parseDeclaration(`// ${slip.declaration}`, "the line after this");
        return { file, line, name: `wrong/${slip.name}${extname(path)}`, edited, ...declaration };
      });
  } catch (error) {
    const [, line = 1, problem] = messageOf(error).replace(`${file}: `, "").match(
      /^(?:line (\d+): )?(.*)/s,
    )!;
    return [{ file, line: Number(line), name: `wrong/${basename(file)}`, ...malformed(problem) }];
  }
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
export function parseDeclaration(source: string, slipLine?: string): Declaration {
  const line = source.split("\n", 20).find((each) => each.trim() && !each.startsWith("#!")) ?? "";
  const [, word, rest] = line.trimEnd().match(DECLARATION) ?? [];
  const [place, form] = slipLine ? [slipLine, "a line"] : ["its first line", "a comment"];
  if (word === undefined) {
    return malformed(`${place} declares no verdict. Start with ${form} such as "WA: The mistake."`);
  }
  const verdict = WRONG_VERDICTS.find((each) => each === word.toUpperCase());
  if (!verdict) {
    return malformed(`${place} declares "${word}". Use one of ${WRONG_VERDICTS.join(", ")}.`);
  }
  const sentence = rest.replace(COMMENT_END, "").trim();
  if (sentence) return { verdicts: [verdict], sentence };
  return malformed(`${place} names no mistake. Add a sentence after "${verdict}:".`);
}

function malformed(problem: string): Declaration {
  return { verdicts: [], sentence: null, problem };
}
