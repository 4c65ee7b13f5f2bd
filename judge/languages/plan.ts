import type { Signature } from "../signature/signature.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { MIB, readBytes } from "../support/files.ts";
import { decode, normalise, utf16Of } from "../support/text.ts";
import { adviceOnBuild } from "./build_advice.ts";
import { build } from "../build/build.ts";
import { languageOf, loadLanguages } from "./language_table.ts";
import type { Language } from "./built_in.ts";
import { BuildFailure, type Mode, type Program } from "../process/program.ts";
import { executable, requireExecutable, shellCommand } from "./unbuilt_program.ts";
import { definesSolution, readsInput } from "./common/code_only.ts";

export const MAX_SOURCE_BYTES = 4 * MIB;

/** What is to be judged: a source file or an executable, or a shell command. */
export interface Candidate {
  /** An absolute path. Beside a `command`, it only says which file the command runs. */
  file?: string;
  command?: string;
  /** Overrides what the source suggests. */
  mode?: Mode;
  args?: string[];
}

/** How a candidate will be run, which is known even if it turns out not to build. */
export interface Plan {
  language?: Language;
  mode: Mode;
  /** The source as it was read. */
  saved?: Uint8Array;
  /** Whether the source has no way to read its input. */
  readsNothing: boolean;
  /** Whether it has a top-level `solution`. */
  isDefined?: boolean;
  /** Throws a `BuildFailure` if the source does not compile. */
  build(): Promise<Program>;
}

export function planFor(
  candidate: Candidate,
  { context, signature }: { context: Context; signature?: Signature },
): Plan {
  const { file = "", command } = candidate;
  const language = command === undefined ? languageOf(file, loadLanguages(context)) : undefined;
  const syntax = language?.adapter === "java" ? undefined : language?.adapter;
  if (candidate.mode === "function" && !(syntax && signature)) {
    throw new UserError(
      signature
        ? "--mode function works for TypeScript, JavaScript and Python files only. Leave it out."
        : "--mode function needs a kata with a signature, and this one has none. Leave it out.",
    );
  }
  if (!language) {
    if (command === undefined) requireExecutable(file, context);
    const build = (): Promise<Program> =>
      (command === undefined ? executable : shellCommand)(candidate, context);
    return { mode: "program", readsNothing: false, build };
  }
  const saved = readBytes(file, MAX_SOURCE_BYTES);
  const text = decode(normalise(saved));
  const isDefined = syntax !== undefined && definesSolution(text, syntax);
  const readsNothing = syntax !== undefined && !readsInput(text, syntax);
  const mode = candidate.mode ?? (signature && isDefined && readsNothing ? "function" : "program");
  return {
    language,
    mode,
    saved,
    readsNothing,
    isDefined,
    async build(): Promise<Program> {
      if (utf16Of(saved)) {
        throw new BuildFailure(`${file}: the file is in UTF-16`, "Save it as UTF-8.");
      }
      if (mode === "function" && !isDefined) {
        const advice = "Define it outside any class or block, or leave out --mode function.";
        throw new BuildFailure(`${file}: there is no top-level function called solution`, advice);
      }
      try {
        const options = {
          language,
          context,
          signature: mode === "function" ? signature : undefined,
        };
        return await build({ path: file, text }, options);
      } catch (error) {
        if (error instanceof BuildFailure) {
          error.advice ??= adviceOnBuild(error.message, { text, language });
        }
        throw error;
      }
    },
  };
}
