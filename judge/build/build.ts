import { dirname, join } from "node:path";
import { runTool, type ToolResult } from "../process/child.ts";
import { loadSandbox } from "../process/load_sandbox.ts";
import type { Program } from "../process/program.ts";
import { shelfOf } from "../support/cache.ts";
import type { Context } from "../support/context.ts";
import { isDiskFull, UserError } from "../support/errors.ts";
import { entriesOf, isWithin, readText } from "../support/files.ts";
import { cachedBuild, requireRunnable } from "./build_cache.ts";
import { BuildFailure } from "./build_failure.ts";
import { sessionOf } from "./build_session.ts";
import { copyFiles } from "./copy_files.ts";
import { listedFiles, mentionedFiles } from "./dependencies.ts";
import { withWholePaths } from "./path_lists.ts";
import { filledEnv, fillIn, memoryPlaceholders, type Placeholders } from "./placeholders.ts";
import { relabel } from "./relabel.ts";
import type { BuildStep } from "./shortcut.ts";
import { type KnownTools, type SourceKind, type Staging, WARM_FOLDER } from "./staging.ts";
import type * as Taking from "./take_shortcut.ts";
import { findTools, requireWorking, type Toolchain } from "./toolchain.ts";

const BUILD_SECONDS = 120;
const DEPS_FILE = "dependencies.d";

export interface BuildOptions {
  toolchain: Toolchain;
  staging: Staging;
  kind: SourceKind;
  known: KnownTools;
  context: Context;
}

/** Builds a source, or finds it built. Throws a `BuildFailure` if it does not compile. */
export async function build(
  { path, text }: { path: string; text: string },
  { toolchain, staging, kind, known, context }: BuildOptions,
): Promise<Program> {
  const tools = await findTools({ ...toolchain, found: staging.tools }, context);
  const command = (template: string[], values: Placeholders): string[] => {
    const located = template.with(0, tools.get(template[0])?.path ?? template[0]);
    return fillIn(withWholePaths(located, values), values);
  };
  const valuesFor = (folder: string, source: string[], memoryMb = 1024): Placeholders => ({
    ...memoryPlaceholders(memoryMb),
    ...kind.placeholders,
    ...staging.placeholders,
    source: source.map((word) => word.startsWith("./") ? join(folder, word) : word),
    folder: dirname(path),
    build: folder,
    binary: join(folder, "program"),
    deps: DEPS_FILE,
  });
  const relabelFor = (folder: string) => (message: string): string =>
    relabel(message, { path, folder, copy: staging.copy, insertions: staging.insertions });

  const listsFiles = toolchain.build?.some((word) => word.includes("{deps}"));
  const needsGuess = !listsFiles || context.sandbox;
  const imports = staging.imports ??
    (needsGuess ? mentionedFiles(path, { text, kin: kind.kin }) : []);
  const sandbox = context.sandbox ? await loadSandbox(context) : undefined;
  const paths = Array.from(tools.values(), (tool) => tool.path);
  const access = sandbox &&
    { ...sandbox.accessFor(path, { imports, tools: paths }), settings: known.settings };
  const isKnown = new RegExp(`^(${known.variables})$`);
  // A source can have a variable compiled in by naming it.
  const variables = Object.entries(context.env)
    .filter(([name]) =>
      isKnown.test(name) ||
      (toolchain.build && text.includes(`"${name}"`))
    )
    .sort();
  const runAsGiven: BuildStep["run"] = (words, { cwd, read = [] }) => {
    const reach = { ...access, read: [...access?.read ?? [], ...read], write: [cwd] };
    const confined = sandbox?.confine(words, { ...reach, cwd, context });
    return runTool(confined ?? words, { context, cwd, timeoutMs: BUILD_SECONDS * 1000 });
  };
  const extra = context.startsOften && context.aids && toolchain.build
    ? kind.forManyStarts
    : undefined;
  const run: BuildStep["run"] = async (words, options) => {
    const result = extra && await runAsGiven([...words, ...extra], options);
    return result && (result.ok || result.timedOut) ? result : await runAsGiven(words, options);
  };
  const shortcut = async (
    name: "takeShortcut" | "getReady",
    folder: string,
  ): Promise<ToolResult | undefined> => {
    const { build } = toolchain;
    const tool = build && tools.get(build[0]);
    if (!tool || !kind.shortcut || !context.aids) return undefined;
    const [values, { copy }] = [valuesFor(folder, staging.entry), staging];
    const step: BuildStep = {
      toolchain: { ...toolchain, build },
      values,
      tool,
      // The sandbox passes none of them on.
      variables: Object.fromEntries(
        sandbox ? [] : variables.filter(([name]) => isKnown.test(name)),
      ),
      path,
      source: copy ? { path: join(folder, copy), text: staging.files[copy] } : { path, text },
      imports,
      context,
      command: (others) => command(build, { ...values, ...others }),
      run,
    };
    const taking: typeof Taking = await import(import.meta.resolve("./take_shortcut.ts"));
    return await taking[name](step, { kind, folder, settings: known.settings }) ?? undefined;
  };
  /** It runs beside the build's own step, and is waited for when the result is disposed of. */
  const prepareWarmHost = (folder: string): AsyncDisposable => {
    const words = staging.warm?.prepare;
    const running = words &&
      run(command(words, valuesFor(folder, [])), { cwd: join(folder, WARM_FOLDER) }).catch(
        () => {},
      );
    return { [Symbol.asyncDispose]: async () => void await running };
  };
  const runtime = tools.get(toolchain.run[0]);
  const quick = context.aids && runtime
    ? await kind.quickStart?.(runtime.path, context)
    : undefined;
  const make = async (folder: string): Promise<string[]> => {
    for (const other of staging.prebuilt ?? []) copyFiles(other, folder);
    for (const [name, content] of Object.entries(staging.files)) {
      Deno.mkdirSync(dirname(join(folder, name)), { recursive: true });
      Deno.writeTextFileSync(join(folder, name), content);
    }
    await using _prepared = prepareWarmHost(folder);
    const step = toolchain.build
      ? command(toolchain.build, valuesFor(folder, staging.entry))
      : staging.syntaxCheck && command(toolchain.run, valuesFor(folder, staging.syntaxCheck));
    if (step) {
      const result = await shortcut("takeShortcut", folder) ?? await run(step, { cwd: folder });
      if (result.timedOut) throw new BuildFailure(`${path}: not built after ${BUILD_SECONDS} s`);
      if (sandbox && result.stderr.startsWith("bwrap: ")) {
        throw new UserError(`The sandbox could not be set up. ${result.stderr.trim()}`);
      }
      if (!result.ok && isDiskFull(result.stderr)) {
        throw new UserError(`${path} cannot be built, since the disk is full. Free some space.`);
      }
      // The step's own tool has shown that it works, unless it failed.
      for (const [name, { path }] of [...tools].slice(result.ok ? 1 : 0)) {
        // Any other tool may work, and still know no way to give its version.
        if (!Object.hasOwn(known.versions, name)) continue;
        // A runtime that has made its aid works.
        if (quick && path === runtime?.path) continue;
        const question = [path, ...known.versions[name]];
        await requireWorking(name, { question, toolchain, context });
      }
      if (!result.ok) {
        throw kind.missingPart?.(result.stderr, toolchain.name) ??
          new BuildFailure(relabelFor(folder)(result.stdout + result.stderr));
      }
    }
    const listed = listsFiles ? listedFiles(readText(join(folder, DEPS_FILE)), folder) : [];
    const isUsers = (file: string): boolean =>
      !isWithin(file, folder) && !isWithin(file, shelfOf("aids", context));
    // The source is listed too, so that saving it during the build is noticed.
    return [...new Set([path, ...imports, ...listed.filter(isUsers)])];
  };
  const findable = toolchain.build && ((read: string[]): string[] => {
    const words = fillIn(toolchain.build!, { folder: dirname(path) });
    return kind.findable?.(read, { words, env: context.env }) ??
      mentionedFiles(path, { text, kin: kind.kin }).sort();
  });
  const inputs = { path, text, toolchain, staging, imports, tools: [...tools], variables, access };
  const recipe = { inputs: { ...inputs, extra }, make, findable };
  const { folder, fingerprint, dependencies } = await cachedBuild(recipe, context);
  if (sessionOf(context)?.options.getsReady) await shortcut("getReady", folder);
  const [started] = fillIn(toolchain.run, valuesFor(folder, staging.entry));
  if (started.startsWith(`${folder}/`)) await requireRunnable(started, context);

  const start = toolchain.run.toSpliced(1, 0, ...quick?.options ?? []);
  const runFrom = (entry: string[], others?: Placeholders) => (memoryMb?: number): string[] =>
    command(start, { ...valuesFor(folder, entry, memoryMb), ...others });
  const { entry, forkServer, warm } = staging;
  // A command of the user's that has no place for the host would start the attempt instead.
  const startsHost = Object.keys(warm?.placeholders ?? {}).every((name) =>
    start.includes(`{${name}}`)
  );
  return {
    runtime: toolchain,
    env: (memoryMb) => filledEnv(toolchain.env, memoryMb),
    command: runFrom(entry),
    forkServer: forkServer && runFrom(forkServer)(),
    warm: warm && startsHost
      ? {
        command: runFrom(warm.entry, warm.placeholders),
        job: { ...warm.job, files: textsIn(join(folder, WARM_FOLDER)) },
      }
      : undefined,
    access: access && { ...access, read: [...access.read, ...quick?.read ?? [], folder] },
    fingerprint,
    sources: dependencies,
    relabel: relabelFor(folder),
  };
}

function textsIn(folder: string): Record<string, string> {
  return Object.fromEntries(
    entriesOf(folder).map(({ name, path }) => [name, Deno.readTextFileSync(path)]),
  );
}
