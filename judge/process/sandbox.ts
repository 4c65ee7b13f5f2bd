/** Confines a command with bubblewrap. docs/sandbox.md says what that does and does not protect. */
import { basename, dirname, join } from "node:path";
import { type Context, ROOT } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { entriesOf, isFolder, isWithin, statOf } from "../support/files.ts";
import { runTool } from "./child.ts";
import type { Exit } from "./exit.ts";
import { signalName } from "./libc.ts";
import type { Access } from "./program.ts";
import { JUDGE_CODE, visibleFiles } from "./visible_files.ts";
import { which } from "./which.ts";

export { permitted } from "./visible_files.ts";

/** Processes and threads together. */
export const MAX_TASKS = 512;

export interface Confinement extends Access {
  cwd: string;
  env?: Record<string, string>;
  context: Context;
}

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
const SYSTEM_SETTINGS = "alternatives|ld\\.so\\..*|localtime";
const ISOLATION = ["--unshare-all", "--die-with-parent", "--as-pid-1", "--cap-drop", "ALL"];
const SCRATCH = ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"];
const INSTALLATION_PARTS =
  /^(bin|lib.*|include|pkg|src|conf|pyvenv\.cfg|go\.env|VERSION|.*-linux-gnu)$/;
/** The parts of an installation that has no `bin`, and its tool at the top, beside `host/fxr`. */
const FLAT_PARTS = ["host", "shared", "sdk", "packs"];
const PASSED_VARIABLES = /^(PATH|LANG|LC_\w+|TZ|NO_COLOR|DENO_NO_UPDATE_CHECK)$/;

// The shell is process 1, so that the program is not: process 1 ignores the signals it sends itself.
// It also waits for the program, and so passes its CPU time and peak memory up to the judge.
const FIRST_PROCESS = `ulimit -u ${MAX_TASKS} 2>/dev/null || ulimit -p ${MAX_TASKS}; "$@"; exit $?`;

/** Why the sandbox cannot work on this machine, or `undefined` if it can. */
export async function sandboxProblem(context: Context): Promise<string | undefined> {
  if (Deno.build.os !== "linux") return "it needs Linux";
  if (!which("bwrap", context)) return "bubblewrap is not installed (sudo apt install bubblewrap)";
  const trial = confine(["/bin/sh", "-c", ":"], { context, cwd: "/" });
  const { ok, stderr } = await runTool(trial, { context });
  return ok ? undefined : `bubblewrap cannot start here (${stderr.trim().split("\n")[0]})`;
}

/** What building or running `source` needs to read. */
export function accessFor(
  source: string,
  { imports, tools }: { imports: string[]; tools: string[] },
): { read: string[]; tools: string[] } {
  return { read: [JUDGE_CODE, ...visibleFiles(source, imports)], tools };
}

/** A program in the sandbox is some shell's child, and a shell reports a signal as 128 plus its number. */
export function asItEnded<T extends Exit>(exit: T): T {
  const signal = exit.code !== null && exit.code > 128 ? signalName(exit.code - 128) : undefined;
  return signal ? { ...exit, code: null, signal } : exit;
}

/** The command line that runs `command` with no network, and only the given files and variables. */
export function confine(command: string[], confinement: Confinement): string[] {
  const { read = [], write = [], tools = [], cwd, env, context } = confinement;
  const bwrap = which("bwrap", context);
  if (!bwrap) throw new UserError("The sandbox needs bubblewrap: sudo apt install bubblewrap");
  const isSetting = new RegExp(`^(${SYSTEM_SETTINGS}|${confinement.settings ?? ""})$`);
  const settings = entriesOf("/etc").filter(({ name }) => isSetting.test(name));
  const installations = tools.flatMap((tool) => installationOf(tool, context));
  const passed = Object.entries(context.env).filter(([name]) => PASSED_VARIABLES.test(name));
  const variables = { ...Object.fromEntries(passed), HOME: "/tmp", ...env };
  const readOnly = (paths: string[]): string[] =>
    [...new Set(paths)].flatMap((path) => ["--ro-bind-try", path, path]);
  const isExposed = (folder: string): boolean =>
    [...SYSTEM, ...installations].some((shown) => folder !== shown && isWithin(folder, shown));
  return [
    bwrap,
    ...ISOLATION,
    "--clearenv",
    ...Object.entries(variables).flatMap(([name, value]) => ["--setenv", name, value]),
    ...SCRATCH,
    ...readOnly([...SYSTEM, ...settings.map(({ path }) => path), ...installations]),
    // A judge that is installed under /usr, or beside a toolchain, has its katas there.
    ...privateFolders(context).filter(isExposed).flatMap((folder) => ["--tmpfs", folder]),
    ...readOnly(read),
    ...write.flatMap((path) => ["--bind", path, path]),
  ].concat(
    ["--dir", cwd, "--chdir", cwd, "--remount-ro", "/proc"],
    ["/bin/sh", "-c", FIRST_PROCESS, "sh", ...command],
  );
}

function isSystem(path: string): boolean {
  return SYSTEM.some((folder) => isWithin(path, folder));
}

function privateFolders({ env, collection, workspace, cache }: Context): string[] {
  const sources = ["/usr/src", "/usr/local/src"];
  return [env.HOME ?? "", ...sources, join(ROOT, "katas"), collection, workspace, cache]
    .filter(isFolder).map((folder) => Deno.realPathSync(folder));
}

/** The parts of the folder that a tool was installed into, such as one of a version manager's. */
function installationOf(tool: string, { env }: Context): string[] {
  if (!statOf(tool)) return [];
  const outside = [...new Set([tool, Deno.realPathSync(tool)])].filter((path) => !isSystem(path));
  return outside.flatMap((path) => {
    const [folder, prefix] = [dirname(path), dirname(dirname(path))];
    if (isFolder(join(folder, "host/fxr"))) {
      return [path, ...FLAT_PARTS.map((part) => join(folder, part))];
    }
    const isOwnFolder = basename(folder) === "bin" && !isWithin(env.HOME ?? "/", prefix);
    if (!isOwnFolder || path === Deno.execPath()) return [path];
    const parts = entriesOf(prefix).filter(({ name }) => INSTALLATION_PARTS.test(name));
    return parts.map((part) => part.path);
  });
}
