/** Runs the real judge, in a scratch folder with its own workspace. */
import { dirname, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname!, "..");
export const FIXTURES = join(ROOT, "fixtures");
/** The judge's own tiny katas. */
export const TINY_KATAS = join(FIXTURES, "katas");

/** pyenv's Python takes several times as long to start as the system's, where there is one. */
const PATH = (Deno.env.get("PATH") ?? "").split(":")
  .filter((folder) => !(folder.endsWith("pyenv/shims") && exists("/usr/bin/python3"))).join(":");

let sandboxWorks: boolean | undefined;

/** A test's name and settings, which skip it, with the reason, unless `tools` are on PATH. */
export function needing(name: string, ...tools: string[]) {
  const missing = tools.filter((tool) =>
    tool === "bwrap" ? !(sandboxWorks ??= hasSandbox()) : !which(tool)
  );
  return missing.length
    ? { name: `${name} (needs ${missing.join(", ")})`, ignore: true }
    : { name };
}

/** Like `needing`, for what only the Linux runner does. */
export function onLinux(name: string, ...tools: string[]) {
  return Deno.build.os === "linux"
    ? needing(name, ...tools)
    : { name: `${name} (needs Linux)`, ignore: true };
}

/** Asked of bubblewrap itself, so that a fault in the judge cannot pass for an absent tool. */
function hasSandbox() {
  const args = ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"];
  return Boolean(which("bwrap")) && new Deno.Command("bwrap", { args }).outputSync().success;
}

export function which(tool: string) {
  return PATH.split(":").map((folder) => join(folder, tool)).find(exists);
}

export function exists(path: string) {
  try {
    return Boolean(Deno.lstatSync(path));
  } catch {
    return false;
  }
}

/**
 * Variables that give the judge an empty cache, and leave Deno its own, with the packages. Aids take
 * seconds to make, and would be thrown away with it.
 */
export function ownCache(folder: string) {
  const { DENO_DIR, XDG_CACHE_HOME, HOME } = Deno.env.toObject();
  const usual = Deno.build.os === "darwin"
    ? `${HOME}/Library/Caches`
    : XDG_CACHE_HOME ?? `${HOME}/.cache`;
  return { XDG_CACHE_HOME: folder, DENO_DIR: DENO_DIR ?? `${usual}/deno`, JUDGE_AIDS: "off" };
}

export interface CallOptions {
  env?: Record<string, string>;
  cwd?: string;
  stdin?: "piped" | "null";
  seconds?: number;
}

/** `using desk = new Desk()`: where a user stands. Its workspace is `attempts/` in it. */
export class Desk implements Disposable {
  readonly folder = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "desk-" }));
  readonly env: Record<string, string>;

  /** `katas` is the collection: by default the shipped one. */
  constructor({ katas = join(ROOT, "katas") } = {}) {
    const inherited = Object.entries(Deno.env.toObject())
      .filter(([name]) => !/^(JUDGE_|INIT_CWD$|GITHUB_)/.test(name));
    this.env = {
      ...Object.fromEntries(inherited),
      PATH,
      JUDGE_WORKSPACE: this.path("attempts"),
      // A checking build takes seconds, so only its own tests ask for it.
      JUDGE_CHECKING: "off",
      JUDGE_KATAS: resolve(this.folder, katas),
    };
  }

  path(name: string) {
    return resolve(this.folder, name);
  }

  /** Writes files, given by name, and returns the first one's path. */
  write(files: Record<string, string | Uint8Array>) {
    for (const [name, content] of Object.entries(files)) {
      Deno.mkdirSync(dirname(this.path(name)), { recursive: true });
      if (typeof content === "string") Deno.writeTextFileSync(this.path(name), content);
      else Deno.writeFileSync(this.path(name), content);
    }
    return this.path(Object.keys(files)[0]);
  }

  read(name: string) {
    return Deno.readTextFileSync(this.path(name));
  }

  /** Starts the judge, for a test that talks to it or interrupts it. */
  start(args: string[], { env, cwd = ".", stdin = "null", seconds = 120 }: CallOptions = {}) {
    return new Deno.Command(Deno.execPath(), {
      args: [
        "run",
        "-A",
        "--config",
        join(ROOT, "deno.json"),
        join(ROOT, "judge/main.ts"),
        ...args,
      ],
      cwd: this.path(cwd),
      env: { ...this.env, ...env },
      clearEnv: true,
      // A judge that hangs fails its own test, and does not outlive the run.
      signal: AbortSignal.timeout(seconds * 1000),
      stdin,
      stdout: "piped",
      stderr: "piped",
    }).spawn();
  }

  async run(args: string[], options?: CallOptions) {
    return await finished(this.start(args, options));
  }

  /** Runs with `--json`, and returns the object with the exit status as `code`. */
  async json([first, ...rest]: string[], options?: CallOptions) {
    const { code, stdout, stderr } = await this.run([first, "--json", ...rest], options);
    if (!stdout.startsWith("{")) throw new Error(`no JSON, exit ${code}:\n${stdout}\n${stderr}`);
    return { ...JSON.parse(stdout), code };
  }

  [Symbol.dispose]() {
    Deno.removeSync(this.folder, { recursive: true });
  }
}

export async function finished(child: Deno.ChildProcess) {
  const { code, stdout, stderr } = await child.output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** Waits for something that another process does. */
export async function until(condition: () => unknown, what: string) {
  for (const deadline = Date.now() + 60_000; !await condition();) {
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`);
    await new Promise((wake) => setTimeout(wake, 20));
  }
}
