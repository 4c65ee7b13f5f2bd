import { BuildFailure } from "../../build/build_failure.ts";
import { mentionedFiles } from "../../build/dependencies.ts";
import type { Staging } from "../../build/staging.ts";
import { C_SYNTAX, codeOnly, topLevel } from "../common/code_only.ts";
import type { Source, Stager } from "../language.ts";

const LETTER = String.raw`[\p{L}\p{M}\p{N}\p{Sc}\p{Pc}]`;
const TYPE = String.raw`(?:class|interface|enum|record)\s+(${LETTER}+)`;
const PACKAGE = String.raw`^[\s;]*package\s+((?:${LETTER}|[.\s])+);`;
const ANNOTATION = /@(?!interface\b)[\w.]+(\s*\((?:[^()]|\([^()]*\))*\))?/g;
const MAIN = String.raw`\bvoid\s+main\s*\((?=\s*\)|[^()]*\bString\b)`;

export const stager: Stager = { stage };

/** Java wants a public class in a file of that name, so the source is compiled from a copy. */
function stage({ path, text }: Source): Staging {
  const plain = withoutUnicodeEscapes(text);
  const code = codeOnly(plain, C_SYNTAX).replace(ANNOTATION, " ");
  const publicClass = topLevel(code).match(new RegExp(String.raw`\bpublic\s[\w\s-]*?${TYPE}`, "u"));
  // A pasted library class often has a main of its own, for testing.
  const runnable = classesWithMain(code);
  const mainClass = [publicClass?.[1], "Main", "Solution", runnable[0]]
    .find((name) => name && runnable.includes(name));
  if (mainClass === undefined) {
    throw new BuildFailure(
      `${path}: no class has a main method`,
      "A Java attempt is a whole program. Add public static void main(String[] args), which " +
        "reads standard input and prints the answer; `start --lang java` writes one.",
    );
  }
  const copy = `./${publicClass?.[1] ?? "Attempt"}.java`;
  const packageName = code.match(new RegExp(PACKAGE, "u"))?.[1].replace(/\s/g, "");
  const main = packageName ? `${packageName}.${mainClass}` : mainClass;
  const imports = mentionedFiles(path, { text: plain });
  return { files: { [copy]: text }, copy, entry: [copy], imports, placeholders: { main } };
}

/** Java replaces `\u000a` and its like before it reads anything else, comments included. */
function withoutUnicodeEscapes(text: string): string {
  return text.replace(
    /\\\\|\\u+([\da-fA-F]{4})/g,
    (found, digits) => digits ? String.fromCharCode(parseInt(digits, 16)) : found,
  );
}

/** The binary names, such as `Outer$Inner`, of the classes that have `main`, outermost first. */
function classesWithMain(code: string): string[] {
  const open: (string | undefined)[] = [];
  const found: string[][] = [];
  let declared: string | undefined;
  for (const [piece, name] of code.matchAll(new RegExp(`(?<![.\\w])${TYPE}|${MAIN}|[{}]`, "gu"))) {
    if (name) declared = name;
    else if (piece === "}") open.pop();
    else if (piece === "{") {
      open.push(declared);
      declared = undefined;
    } else found.push(open.filter((each) => each !== undefined));
  }
  // A main outside any class is left for the compiler to judge.
  return found.sort((a, b) => a.length - b.length).map((names) => names.join("$") || "Attempt");
}
