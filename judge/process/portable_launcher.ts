/**
 * The runner for macOS. The judge starts each program with `posix_spawn`, in a session of its own,
 * and `wait4` gives its CPU time and peak memory. With no subreaper, what the program leaves behind
 * is ended through its process group. It runs on Linux too, for the tests.
 */
import { endGroup } from "./child.ts";
import { groupSamplers } from "./darwin/sampler.ts";
import {
  BECOME_PROGRAM,
  inShell,
  type Launcher,
  type LaunchOptions,
  type Sampler,
  type Started,
} from "./launcher.ts";
import { reap, spawn, SYSTEMS } from "./libc.ts";
import { ownPeakKb } from "./linux/proc.ts";
import { familySampler } from "./linux/sampler.ts";

export interface Platform {
  samplerFor(leader: number): Sampler;
  /** A peak up to this one may be the judge's own, which a child begins with. */
  inheritedKb(): number;
  /** How long the system may hold a new binary's first start, to scan it for malware. */
  scanMs: number;
}

/** A program that has used no more CPU time than this is still the shell that starts it. */
const SHELL_MS = 20;

const PLATFORM: Platform = Deno.build.os === "darwin"
  ? { samplerFor: groupSamplers(SYSTEMS.darwin!.library), inheritedKb: () => 0, scanMs: 250 }
  // The kernel's count of pages is a little loose.
  : { samplerFor: familySampler, inheritedKb: () => ownPeakKb() * 1.05, scanMs: 0 };

export function portableLauncher(
  { command, cwd, env, slot, context }: LaunchOptions,
  platform: Platform = PLATFORM,
): Launcher {
  let starts = 0;
  const start = (numbers: number[] = []): Started => {
    const pid = spawn(inShell(BECOME_PROGRAM, [...command, ...numbers.map(String)]), {
      env: { ...context.env, ...env, JUDGE_SLOT: slot.folder, JUDGE_CWD: cwd },
      streams: ["/dev/null", "/dev/null", "/dev/null"],
    });
    const [began, inheritedKb] = [performance.now(), platform.inheritedKb()];
    const sampler = platform.samplerFor(pid);
    const scanMs = starts++ === 0 ? platform.scanMs : 0;
    let [heldMs, sampledKb, running] = [0, 0, true];
    return {
      exit: reap(pid).then((exit) => {
        running = false;
        endGroup(pid);
        const memoryKb = exit.memoryKb! > inheritedKb ? exit.memoryKb : sampledKb || null;
        return { ...exit, memoryKb, heldMs };
      }),
      sample(thorough) {
        const sample = sampler(thorough);
        sampledKb = Math.max(sampledKb, sample.memoryKb!);
        if (sample.cpuMs! <= SHELL_MS) heldMs = Math.min(scanMs, performance.now() - began);
        return sample;
      },
      kill: () => running && endGroup(pid),
    };
  };
  return { start: (numbers) => Promise.try(start, numbers), close: () => Promise.resolve() };
}
