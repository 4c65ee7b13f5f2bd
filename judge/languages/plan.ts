import { build } from "../build/build.ts";
import { BuildFailure } from "../build/build_failure.ts";
import type { Staging } from "../build/staging.ts";
import { MissingTool } from "../build/toolchain.ts";
import type { Mode, Program } from "../process/program.ts";
import type { CallForm, Convert } from "../signature/call_form.ts";
import { type Contract, contractOf } from "../signature/contract.ts";
import type { Signature } from "../signature/signature.ts";
import { shelfOf } from "../support/cache.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { MIB, readBytes } from "../support/files.ts";
import { decode, normalise, utf16Of } from "../support/text.ts";
import type * as BuildAdvice from "./build_advice.ts";
import { KNOWN_TOOLS, LANGUAGES } from "./built_in.ts";
import type * as Calling from "./calling.ts";
import type { Checking, Strictness } from "./faults.ts";
import { abilityOf, type Language, type Source, type StageOptions } from "./language.ts";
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
  /** Asks for the language's checking build. */
  strictness?: Strictness;
}

/** How a candidate will be run, which is known even if it turns out not to build. */
export interface Plan {
  language?: Language;
  mode: Mode;
  /** The source as it was read. */
  saved?: Uint8Array;
  source?: Source;
  /** Present for a checking build. */
  checking?: Checking;
  /** Present for a function. */
  form?: CallForm;
  /** For a file that has both a function and an entry point, which may read through a helper. */
  asProgram?: Plan;
  /** Throws a `BuildFailure` if the source does not compile. */
  build(): Promise<Program>;
}

/** What a kata says of calls. With neither, it is solved by programs. */
export interface Callable {
  signature?: Signature;
  contract?: Contract;
  convert?: Convert;
}

export async function planFor(
  candidate: Candidate,
  { context, ...kata }: Callable & { context: Context },
): Promise<Plan> {
  const { file = "", command, mode, strictness } = candidate;
  const language = command === undefined ? languageOf(file, loadLanguages(context)) : undefined;
  const isCallable = (kata.signature ?? kata.contract) !== undefined;
  if (mode === "function" && !(isCallable && language?.abilities?.calls)) {
    throw new UserError(
      isCallable
        ? `--mode function does not work for ${
          language?.name ?? "a command or an executable"
        }. Leave it out.`
        : "--mode function needs a kata with a signature, and this one has none. Leave it out.",
    );
  }
  const checking = strictness && await abilityOf(language, "checking");
  if (strictness === "strict" && (!checking || checking.onlyPlaces)) {
    throw new UserError(
      `--sanitize does not work for ${
        language?.name ?? "a command or an executable"
      }. Leave it out.`,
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
  const source = { path: file, text: decode(normalise(saved)) };
  const row = checking ? { ...language, ...checking.toolchain(language, strictness) } : language;
  const build = (source: Source): Promise<Program> =>
    utf16Of(saved)
      ? Promise.reject(new BuildFailure(`${file}: the file is in UTF-16`, "Save it as UTF-8."))
      : buildSource(source, { language: row, checking, context });
  const asProgram: Plan = {
    language,
    mode: "program",
    saved,
    source,
    checking,
    build: () => build(source),
  };
  const isProgram = mode ? mode === "program" : language.plainlyReads?.test(source.text);
  const calls = isCallable && !isProgram ? await abilityOf(language, "calls") : undefined;
  if (!calls) return asProgram;
  const scan = calls.scan(source.text, kata.contract ?? contractOf(kata.signature!));
  if (scan.readsInput && !mode) return asProgram;

  const { callerFor, chooseCallee, formsOf }: typeof Calling = await import(
    import.meta.resolve("./calling.ts")
  );
  const { solution, customary } = formsOf(kata, { ...kata, wideIntegers: calls.wideIntegers });
  const contracts = { solution: solution.contract, customary: customary.contract };
  const callee = chooseCallee(file, { scan, calls, contracts });
  const mayBeProgram = scan.hasEntryPoint && !scan.isSurelyCall && !mode;
  if (callee instanceof BuildFailure) {
    if (mayBeProgram) return asProgram;
    // A file that does not parse may only seem to lack its function.
    const explain = async (): Promise<never> => {
      if (!language.build || utf16Of(saved)) await build(source);
      throw callee;
    };
    return { ...asProgram, mode: "function", build: explain };
  }
  const form = callee.contract === solution.contract ? solution : customary;
  // What a kata's own converter gives may change at any time.
  const keeping = form.isCustomary && kata.convert ? undefined : {
    shelf: shelfOf("calls", context),
    key: [kata.signature, form.contract, calls.wideIntegers],
  };
  return {
    ...asProgram,
    mode: "function",
    source: { ...source, callee },
    form,
    asProgram: mayBeProgram ? asProgram : undefined,
    build: async () => ({
      ...await build({ ...source, callee }),
      caller: callerFor(form, keeping),
    }),
  };
}

async function buildSource(
  source: Source,
  { language, checking, context }: StageOptions & { checking?: Checking },
): Promise<Program> {
  try {
    const staging =
      await (await abilityOf(language, "stager"))?.stage?.(source, { language, context }) ??
        asItIs(source, language);
    // A user's own row for a known kind of file has that kind's imports.
    const kind = await abilityOf(languageOf(source.path, LANGUAGES), "stager") ?? {};
    return await build(source, { toolchain: language, staging, kind, known: KNOWN_TOOLS, context });
  } catch (error) {
    if (!(error instanceof BuildFailure)) throw error;
    if (checking?.missing?.test(error.message)) {
      throw new MissingTool(
        `--sanitize needs the sanitizers of ${language.build![0]}, which are not installed. ` +
          "Install them, or leave it out.",
      );
    }
    const { buildAdvice }: typeof BuildAdvice = await import(
      import.meta.resolve("./build_advice.ts")
    );
    const advice = await abilityOf(language, "advice");
    error.message = advice?.tidied?.(error.message) ?? error.message;
    error.advice ??= buildAdvice(error.message, { text: source.text, advice });
    throw error;
  }
}

function asItIs({ path, text }: Source, { copyAs }: Language): Staging {
  if (!copyAs) return { files: {}, entry: [path] };
  const copy = `./${copyAs}`;
  return { files: { [copy]: text }, copy, entry: [copy] };
}
