import { BuildFailure, type Source, type Staging } from "./program.ts";
import { codeOnly, topLevel } from "./source_text.ts";

const TYPE = String.raw`(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)`;
const MAIN = String.raw`\bvoid\s+main\s*\((?=\s*\)|[^()]*\bString\b)`;

/** Java wants a public class in a file of that name, so the source is compiled from a copy. */
export function stageJava({ path, text }: Source): Staging {
  const code = codeOnly(text, "java");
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
  const packageName = code.match(/^\s*package\s+([\w.]+)\s*;/m)?.[1];
  const main = packageName ? `${packageName}.${mainClass}` : mainClass;
  return { files: { [copy]: text }, copy, entry: [copy], placeholders: { main } };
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
