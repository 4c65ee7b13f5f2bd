import { dirname, join } from "node:path";
import type { Signature } from "../signature/signature.ts";
import type { Context } from "../support/context.ts";
import { isDiskFull, UserError } from "../support/errors.ts";
import { isWithin, readText } from "../support/files.ts";
import { cachedBuild, requireRunnable } from "./build_cache.ts";
import { runTool } from "../process/child.ts";
import { findableFiles, listedFiles, mentionedFiles } from "./dependencies.ts";
import type { Language } from "../languages/built_in.ts";
import { withWholePaths } from "./path_lists.ts";
import { fillIn, memoryPlaceholders, type Placeholders } from "./placeholders.ts";
import { BuildFailure, type Program, type Source, type Staging } from "../process/program.ts";
import { relabel } from "./relabel.ts";
import { loadSandbox } from "../process/load_sandbox.ts";
import { findTool, requireWholeToolchain, requireWorking, type Tool } from "./toolchain.ts";

const BUILD_SECONDS = 120;
const DEPS_FILE = "dependencies.d";
/** Variables that change what a compiler makes. */
const BUILD_VARIABLES =
  /^(CPATH|C(PLUS)?_INCLUDE_PATH|(LIBRARY|COMPILER)_PATH|SDKROOT|CLASSPATH|JDK_JAVAC_OPTIONS|PERL5(LIB|OPT)|GO[A-Z\d]+|CGO_\w+)$/;

export interface BuildOptions {
  language: Language;
  context: Context;
  /** Present to build a function. */
  signature?: Signature;
}

/** Builds `source`, or finds it built. Throws a `BuildFailure` if it does not compile. */
export async function build(
  { path, text }: Source,
  { language, context, signature }: BuildOptions,
): Promise<Program> {
  const staging = await stage({ path, text, signature }, language);
  const tools = await findTools(language, context);
  const command = (template: string[], values: Placeholders): string[] =>
    fillIn(
      withWholePaths(template.with(0, tools.get(template[0])?.path ?? template[0]), values),
      values,
    );
  const valuesFor = (folder: string, source: string[], memoryMb = 1024): Placeholders => ({
    ...memoryPlaceholders(memoryMb),
    ...staging.placeholders,
    source: source.map((word) => word.startsWith("./") ? join(folder, word) : word),
    folder: dirname(path),
    build: folder,
    binary: join(folder, "program"),
    deps: DEPS_FILE,
    include: join(import.meta.dirname!, "../languages/cpp/include"),
  });
  const relabelFor = (folder: string) => (message: string): string =>
    relabel(message, { path, folder, copy: staging.copy });

  const listsFiles = language.build?.some((word) => word.includes("{deps}"));
  const needsGuess = !listsFiles || context.sandbox;
  const imports = staging.imports ?? (needsGuess ? mentionedFiles(path, text) : []);
  const sandbox = context.sandbox ? await loadSandbox(context) : undefined;
  const access = sandbox?.accessFor(path, {
    imports,
    tools: Array.from(tools.values(), (tool) => tool.path),
  });
  const make = async (folder: string): Promise<string[]> => {
    for (const [name, content] of Object.entries(staging.files)) {
      Deno.writeTextFileSync(join(folder, name), content);
    }
    const step = language.build
      ? command(language.build, valuesFor(folder, staging.entry))
      : staging.syntaxCheck && command(language.run, valuesFor(folder, staging.syntaxCheck));
    if (step) {
      const confined = sandbox?.confine(step, { ...access, write: [folder], cwd: folder, context });
      const options = { context, cwd: folder, timeoutMs: BUILD_SECONDS * 1000 };
      const result = await runTool(confined ?? step, options);
      if (result.timedOut) throw new BuildFailure(`${path}: not built after ${BUILD_SECONDS} s`);
      if (confined && result.stderr.startsWith("bwrap: ")) {
        throw new UserError(`The sandbox could not be set up. ${result.stderr.trim()}`);
      }
      if (!result.ok && isDiskFull(result.stderr)) {
        throw new UserError(`${path} cannot be built, since the disk is full. Free some space.`);
      }
      // The step's own tool has shown that it works, unless it failed.
      for (const [name, { path }] of [...tools].slice(result.ok ? 1 : 0)) {
        await requireWorking(name, { path, language, context });
      }
      if (!result.ok) {
        requireWholeToolchain(result.stderr, language);
        throw new BuildFailure(relabelFor(folder)(result.stdout + result.stderr));
      }
    }
    const listed = listsFiles ? listedFiles(readText(join(folder, DEPS_FILE)), folder) : [];
    // The source is listed too, so that saving it during the build is noticed.
    return [...new Set([path, ...imports, ...listed.filter((file) => !isWithin(file, folder))])];
  };
  // A source can have a variable compiled in, as with Rust's env!("NAME").
  const variables = Object.entries(context.env)
    .filter(([name]) =>
      BUILD_VARIABLES.test(name) || (language.build && text.includes(`"${name}"`))
    )
    .sort();
  const findable = language.build && ((read: string[]): string[] => {
    const words = fillIn(language.build!, { folder: dirname(path) });
    return findableFiles(read, { words, env: context.env });
  });
  const inputs = { path, text, language, staging, imports, tools: [...tools], variables, access };
  const { folder, fingerprint, dependencies } = await cachedBuild(
    { inputs, make, findable },
    context,
  );
  const [started] = fillIn(language.run, valuesFor(folder, staging.entry));
  if (started.startsWith(`${folder}/`)) await requireRunnable(started, context);

  const { warm } = staging;
  return {
    language,
    mode: signature ? "function" : "program",
    command: (memoryMb) => command(language.run, valuesFor(folder, staging.entry, memoryMb)),
    forkServer: staging.forkServer && command(language.run, valuesFor(folder, staging.forkServer)),
    warm: warm && {
      command: (memoryMb) => command(language.run, valuesFor(folder, warm.entry, memoryMb)),
      job: warm.job,
    },
    access: access && { ...access, read: [...access.read, folder] },
    fingerprint,
    sources: dependencies,
    relabel: relabelFor(folder),
  };
}

async function stage(source: Source, { adapter, copyAs }: Language): Promise<Staging> {
  if (adapter === "deno") {
    return (await import("../languages/typescript/stager.ts")).stageDeno(source);
  }
  if (adapter === "python") {
    return (await import("../languages/python/stager.ts")).stagePython(source);
  }
  if (adapter === "java") return (await import("../languages/java/stager.ts")).stageJava(source);
  if (!copyAs) return { files: {}, entry: [source.path] };
  const copy = `./${copyAs}`;
  return { files: { [copy]: source.text }, copy, entry: [copy] };
}

/** The programs that a row's commands begin with, by the name it gives them. */
export async function findTools(language: Language, context: Context): Promise<Map<string, Tool>> {
  const tools = new Map<string, Tool>();
  for (const [name] of [language.build, language.run].filter((command) => command !== undefined)) {
    const isBuilt = name.includes("{") && name !== "{deno}";
    if (!isBuilt && !tools.has(name)) tools.set(name, await findTool(name, { language, context }));
  }
  return tools;
}
