import { build } from "../build/build.ts";
import { BuildFailure } from "../build/build_failure.ts";
import type { Staging } from "../build/staging.ts";
import type { Mode, Program } from "../process/program.ts";
import type { Signature } from "../signature/signature.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { MIB, readBytes } from "../support/files.ts";
import { decode, normalise, utf16Of } from "../support/text.ts";
import type * as BuildAdvice from "./build_advice.ts";
import { KNOWN_TOOLS, LANGUAGES } from "./built_in.ts";
import type * as Calling from "./caller.ts";
import { abilityOf, type Language, type Source } from "./language.ts";
import { languageOf, loadLanguages } from "./language_table.ts";
import type * as Unbuilt from "./unbuilt_program.ts";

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
  source?: Source;
  /** Throws a `BuildFailure` if the source does not compile. */
  build(): Promise<Program>;
}

export async function planFor(
  candidate: Candidate,
  { context, signature }: { context: Context; signature?: Signature },
): Promise<Plan> {
  const { file = "", command } = candidate;
  const language = command === undefined ? languageOf(file, loadLanguages(context)) : undefined;
  const calls = signature && await abilityOf(language, "calls");
  if (candidate.mode === "function" && !calls) {
    const able = LANGUAGES.filter(({ abilities }) => abilities?.calls).map(({ name }) => name);
    throw new UserError(
      signature
        ? `--mode function works for ${able.slice(0, -1).join(", ")} and ${
          able.at(-1)
        } files only. Leave it out.`
        : "--mode function needs a kata with a signature, and this one has none. Leave it out.",
    );
  }
  if (!language) {
    const unbuilt: typeof Unbuilt = await import(import.meta.resolve("./unbuilt_program.ts"));
    if (command === undefined) unbuilt.requireExecutable(file, context);
    const build = (): Promise<Program> =>
      command === undefined
        ? unbuilt.executable(file, context)
        : unbuilt.shellCommand(candidate, context);
    return { mode: "program", build };
  }
  const saved = readBytes(file, MAX_SOURCE_BYTES);
  const text = decode(normalise(saved));
  const isDefined = calls?.definesSolution(text);
  const mode = candidate.mode ?? (isDefined && !calls!.readsInput(text) ? "function" : "program");
  const calling: typeof Calling | undefined = mode === "function"
    ? await import(import.meta.resolve("./caller.ts"))
    : undefined;
  const source = { path: file, text, callee: calling?.calleeFor(signature!) };
  return {
    language,
    mode,
    saved,
    source,
    async build(): Promise<Program> {
      if (utf16Of(saved)) {
        throw new BuildFailure(`${file}: the file is in UTF-16`, "Save it as UTF-8.");
      }
      if (mode === "function" && !isDefined) {
        const advice = "Define it outside any class or block, or leave out --mode function.";
        throw new BuildFailure(`${file}: there is no top-level function called solution`, advice);
      }
      const program = await buildSource(source, { language, context });
      return { ...program, caller: calling?.callerFor(signature!, calls) };
    },
  };
}

async function buildSource(
  source: Source,
  { language, context }: { language: Language; context: Context },
): Promise<Program> {
  try {
    const staging = (await abilityOf(language, "stager"))?.stage?.(source) ??
      asItIs(source, language);
    // A user's own row for a known kind of file has that kind's imports.
    const kind = await abilityOf(languageOf(source.path, LANGUAGES), "stager") ?? {};
    return await build(source, { toolchain: language, staging, kind, known: KNOWN_TOOLS, context });
  } catch (error) {
    if (!(error instanceof BuildFailure)) throw error;
    const { buildAdvice }: typeof BuildAdvice = await import(
      import.meta.resolve("./build_advice.ts")
    );
    const advice = await abilityOf(language, "advice");
    error.advice ??= buildAdvice(error.message, { text: source.text, advice });
    throw error;
  }
}

function asItIs({ path, text }: Source, { copyAs }: Language): Staging {
  if (!copyAs) return { files: {}, entry: [path] };
  const copy = `./${copyAs}`;
  return { files: { [copy]: text }, copy, entry: [copy] };
}
