import { BuildFailure } from "../../build/build_failure.ts";
import { mentionedFiles } from "../../build/dependencies.ts";
import type { Staging } from "../../build/staging.ts";
import { topLevel } from "../common/code_only.ts";
import type { Source, StageOptions, Stager } from "../language.ts";
import { archivedStart } from "./archived_start.ts";
import { javacOf, programStartedBy } from "./host.ts";
import { stageCall } from "./stage_call.ts";
import { classesWithMain, codeOf, PACKAGE, TYPE, withoutUnicodeEscapes } from "./syntax.ts";

export const stager: Stager = {
  stage: (source, options) =>
    source.callee ? stageCall(source, options) : stageProgram(source, options),
  shortcut: import.meta.resolve("./shortcut.ts"),
  quickStart: archivedStart,
};

/** Java wants a public class in a file of that name, so the source is compiled from a copy. */
async function stageProgram({ path, text }: Source, options: StageOptions): Promise<Staging> {
  const plain = withoutUnicodeEscapes(text);
  const code = codeOf(plain);
  const publicClass = topLevel(code).match(new RegExp(String.raw`\bpublic\s[\w\s-]*?${TYPE}`, "u"));
  // A pasted library class often has a main of its own, for testing.
  const runnable = classesWithMain(code);
  const mainClass = [publicClass?.[1], "Main", "Solution", runnable[0]]
    .find((name) => name && runnable.includes(name));
  if (mainClass === undefined) {
    throw new BuildFailure(
      `${path}: no class has a main method`,
      "This file is judged as a whole program. Add public static void main(String[] args), which " +
        "reads standard input and prints the answer; `start --lang java --mode program` writes one.",
    );
  }
  const copy = `./${publicClass?.[1] ?? "Attempt"}.java`;
  const packageName = code.match(new RegExp(PACKAGE, "u"))?.[1].replace(/\s/g, "");
  const main = packageName ? `${packageName}.${mainClass}` : mainClass;
  const imports = mentionedFiles(path, { text: plain });
  const started = await programStartedBy(main, { ...options, javac: javacOf(options.language) });
  return { files: { [copy]: text }, copy, entry: [copy], imports, ...started };
}
