import { dirname, join, relative, resolve } from "node:path";
import { cacheFolder } from "./cache_folder.ts";
import { UserError } from "./errors.ts";
import { isFolder, isWithin } from "./files.ts";

/** The folder that holds `judge/` and `katas/`. */
export const ROOT: string = resolve(import.meta.dirname!, "../..");

/** Where things are for this run. It is read once and passed down; nothing else reads settings. */
export interface Context {
  /** Where the user stands. */
  cwd: string;
  workspace: string;
  collection: string;
  cache: string;
  /** How the user calls the judge, for the commands that messages suggest. */
  invocation: string;
  timeFactor: number;
  /** The environment for child processes. */
  env: Record<string, string>;
  /** Whether to run candidates the way that works on every system. */
  portableRunner: boolean;
  /** Whether precompiled headers, warm compilers and the like may be used. */
  aids: boolean;
  /** Whether a failing case is run again in a checking build. */
  checksFailures: boolean;
  /** Whether what is built will be started thousands of times, and is not itself judged. */
  startsOften?: boolean;
  /** Whether builds, candidates and a kata's own code are confined. */
  sandbox: boolean;
  /** Aborts on Ctrl-C. */
  signal: AbortSignal;
}

// These would change what a child prints, or where a judge among the children thinks it stands.
const NOT_INHERITED = ["INIT_CWD", "FORCE_COLOR", "CLICOLOR_FORCE"];

export function readContext(
  signal: AbortSignal,
  variables: Record<string, string> = Deno.env.toObject(),
): Context {
  // `deno task` moves to the project's root. Anywhere else, INIT_CWD is some other task's.
  const underTask = Boolean(variables.INIT_CWD) && Deno.cwd() === ROOT;
  const cwd = underTask ? variables.INIT_CWD : Deno.cwd();
  const setting = (name: string): string | undefined =>
    variables[name] ? resolve(cwd, variables[name]) : undefined;
  const env: Record<string, string> = { ...variables, NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1" };
  for (const name of NOT_INHERITED) delete env[name];
  return {
    cwd,
    workspace: setting("JUDGE_WORKSPACE") ?? findWorkspace(cwd),
    collection: setting("JUDGE_KATAS") ?? join(ROOT, "katas"),
    cache: resolve(cwd, cacheFolder((name) => variables[name])),
    invocation: underTask || isWithin(cwd, ROOT) ? "deno task judge" : "judge",
    timeFactor: readTimeFactor(variables.JUDGE_TIME_FACTOR),
    env,
    portableRunner: Deno.build.os !== "linux" || variables.JUDGE_RUNNER === "portable",
    aids: variables.JUDGE_AIDS !== "off",
    checksFailures: variables.JUDGE_CHECKING !== "off",
    sandbox: false,
    signal,
  };
}

/** Calls `listener` if `signal` aborts before the result is disposed of. */
export function onAbort(signal: AbortSignal, listener: () => void): Disposable {
  signal.addEventListener("abort", listener);
  return { [Symbol.dispose]: () => signal.removeEventListener("abort", listener) };
}

/** A path as the user would type it. */
export function shownPath(path: string, { cwd }: Context): string {
  const near = relative(cwd, path) || ".";
  return near.startsWith("../../../") || near.length > path.length ? path : near;
}

/** `message`, with the paths below the user's folder shortened. */
export function withShortPaths(message: string, { cwd }: Context): string {
  if (cwd === "/") return message;
  return message.replace(new RegExp(`(?<![\\w./-])${RegExp.escape(cwd)}/`, "g"), "");
}

function findWorkspace(cwd: string): string {
  if (isWithin(cwd, ROOT)) return join(ROOT, "attempts");
  for (let folder = cwd;; folder = dirname(folder)) {
    if (isFolder(join(folder, "attempts"))) return join(folder, "attempts");
    if (folder === dirname(folder)) return join(cwd, "attempts");
  }
}

function readTimeFactor(text: string | undefined): number {
  const factor = Number(text || 1);
  if (factor >= 0.1 && factor <= 100) return factor;
  throw new UserError(`JUDGE_TIME_FACTOR must be a number from 0.1 to 100, not "${text}".`);
}
