import { endGroup, runTool, startChild } from "./child.ts";
import {
  BECOME_PROGRAM,
  inShell,
  type Launcher,
  type LaunchOptions,
  type Started,
} from "./launcher.ts";

/**
 * For where the C library is out of reach: runs programs with nothing but `sh` and `ps`. The time
 * limit is on the wall clock, and the memory limit catches only what lasts until `ps` looks.
 */
export function unmeasuredLauncher({ command, cwd, env, slot, context }: LaunchOptions): Launcher {
  const start = (numbers: number[] = []): Promise<Started> => {
    const child = startChild(inShell(BECOME_PROGRAM, [...command, ...numbers.map(String)]), {
      context,
      env: { ...env, JUDGE_SLOT: slot.folder, JUDGE_CWD: cwd },
    });
    let memoryKb: number | null = null;
    let looking: Promise<void> | undefined;
    const look = async (): Promise<void> => {
      const listing = await runTool(["/bin/ps", "-A", "-o", "pgid=", "-o", "rss="], { context });
      const rows = listing.stdout.split("\n").map((row) => row.trim().split(/\s+/).map(Number));
      memoryKb = rows.reduce((sum, [group, rss]) => group === child.pid ? sum + rss : sum, 0);
      looking = undefined;
    };
    return Promise.resolve({
      exit: child.status.then(async ({ code, signal }) => {
        endGroup(child.pid);
        await looking;
        return { code: signal ? null : code, signal, cpuMs: null, memoryKb: null };
      }),
      sample(thorough) {
        // Without `ps`, memory goes unwatched.
        if (thorough) looking ??= look().catch(() => {});
        return { cpuMs: null, memoryKb, idle: false };
      },
      kill: () => endGroup(child.pid),
    });
  };
  return { start, close: () => Promise.resolve() };
}
