import type { Context } from "../support/context.ts";
import type { Launcher, LaunchOptions } from "./launcher.ts";
import { hasLibc } from "./libc.ts";
import { LinuxLauncher } from "./linux/launcher.ts";
import { adoptOrphans } from "./linux/libc.ts";
import { loadSandbox } from "./load_sandbox.ts";
import type * as Portable from "./portable_launcher.ts";
import type { Program } from "./program.ts";
import { Slot } from "./slot.ts";
import type * as Unmeasured from "./unmeasured_launcher.ts";
import type { Bounds } from "./watchdog.ts";

export interface LaneOptions {
  context: Context;
  bounds: Bounds;
  args?: string[];
  env?: Record<string, string>;
  /** Paths that the program needs, such as those among its `args`, if it runs in the sandbox. */
  access?: { read?: string[]; write?: string[] };
}

/** Where one of a runner's parallel cases runs. */
export interface Lane {
  slot: Slot;
  launcher: Launcher;
  /** How many processes and threads a case may have. */
  maxTasks: number;
}

/** The best launcher that works here. */
export function launcherKind({ portableRunner }: Context): "linux" | "portable" | "unmeasured" {
  if (!hasLibc()) return "unmeasured";
  return !portableRunner && adoptOrphans() ? "linux" : "portable";
}

async function loadLauncher(context: Context): Promise<(options: LaunchOptions) => Launcher> {
  const kind = launcherKind(context);
  if (kind === "linux") return (options) => new LinuxLauncher(options);
  return kind === "portable"
    ? (await import(import.meta.resolve("./portable_launcher.ts")) as typeof Portable)
      .portableLauncher
    : (await import(import.meta.resolve("./unmeasured_launcher.ts")) as typeof Unmeasured)
      .unmeasuredLauncher;
}

export async function openLane(program: Program, options: LaneOptions): Promise<Lane> {
  const { context, bounds, args = [] } = options;
  const sandbox = context.sandbox ? await loadSandbox(context) : undefined;
  const launcherFor = await loadLauncher(context);
  const hasResult = program.caller !== undefined;
  const slot = new Slot({ hasResult });
  const command = [...program.command(bounds.memoryMb), ...args];
  const cwd = program.cwd ?? slot.work;
  const env = {
    ...program.env?.(bounds.memoryMb),
    ...options.env,
    TMPDIR: slot.work,
    JUDGE_RESULT: slot.path("result"),
  };
  if (!sandbox) {
    const forkServer = program.forkServer && [...program.forkServer, ...args];
    const launcher = launcherFor({ command, forkServer, cwd, env, slot, context });
    return { slot, launcher, maxTasks: Infinity };
  }
  const confined = sandbox.confine(command, {
    // The slot is read-only, so that the program cannot swap a file that the judge handles for a link.
    read: [...program.access?.read ?? [], ...options.access?.read ?? [], slot.folder],
    write: [...options.access?.write ?? [], slot.work, ...hasResult ? [slot.path("result")] : []],
    tools: program.access?.tools,
    settings: program.access?.settings,
    cwd,
    env,
    context,
  });
  const outer = launcherFor({ command: confined, cwd, env: {}, slot, context });
  const launcher: Launcher = {
    async start(numbers) {
      const started = await outer.start(numbers);
      return { ...started, exit: started.exit.then(sandbox.asItEnded) };
    },
    close: () => outer.close(),
  };
  return { slot, launcher, maxTasks: sandbox.MAX_TASKS };
}
