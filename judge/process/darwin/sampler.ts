/** What macOS says of a process group. The headers are those of Apple's xnu, version 11417. */
import type { Sample, Sampler } from "../launcher.ts";

const SYMBOLS = {
  // libsyscall/wrappers/libproc/libproc.h. The first returns a count, and the last a size or 0.
  proc_listpgrppids: { parameters: ["i32", "buffer", "i32"], result: "i32" },
  proc_pid_rusage: { parameters: ["i32", "i32", "buffer"], result: "i32" },
  proc_pidinfo: { parameters: ["i32", "i32", "u64", "buffer", "i32"], result: "i32" },
  // osfmk/mach/mach_time.h: it fills in a numerator and a denominator, of 32 bits each.
  mach_timebase_info: { parameters: ["buffer"], result: "i32" },
} as const;

/** bsd/sys/resource.h: RUSAGE_INFO_V1, and `struct rusage_info_v1` in words of 64 bits. */
const USAGE = { flavor: 1, words: 18, user: 2, system: 3, resident: 8, footprint: 9, children: 12 };
/** bsd/sys/proc_info.h: PROC_PIDTASKINFO, and `struct proc_taskinfo` in words of 32 bits. */
const TASK = { flavor: 4, words: 24, threads: 21, running: 22 };
const MOST_MEMBERS = 4096;

/** Returns what makes a sampler for the group that a process leads. */
export function groupSamplers(library: string): (leader: number) => Sampler {
  const { symbols: c } = Deno.dlopen(library, SYMBOLS);
  // Times are in Mach's ticks (osfmk/kern/task.c), which are nanoseconds only on Intel.
  const timebase = new Uint32Array(2);
  c.mach_timebase_info(timebase);
  const tickMs = timebase[0] / timebase[1] / 1e6;
  const members = new Int32Array(MOST_MEMBERS);
  const [usage, task] = [new BigUint64Array(USAGE.words), new Int32Array(TASK.words)];

  return (leader) => {
    /** Each member's own CPU time as last seen, for those that nobody waits for. */
    const seenMs = new Map<number, number>();
    return (thorough): Sample => {
      const count = Math.max(0, c.proc_listpgrppids(leader, members, members.byteLength));
      let [memoryKb, tasks, running, withWaitedForMs] = [0, 0, 0, 0];
      for (const pid of members.subarray(0, count)) {
        if (c.proc_pid_rusage(pid, USAGE.flavor, usage) !== 0) continue;
        const ownMs = Number(usage[USAGE.user] + usage[USAGE.system]) * tickMs;
        seenMs.set(pid, ownMs);
        if (pid === leader) {
          const waitedFor = usage[USAGE.children] + usage[USAGE.children + 1];
          withWaitedForMs = ownMs + Number(waitedFor) * tickMs;
        }
        // A process that has ended keeps its figures until it is waited for, but has no task.
        if (c.proc_pidinfo(pid, TASK.flavor, 0n, task, task.byteLength) <= 0) continue;
        // The footprint includes pages that were compressed, and leaves out shared libraries.
        const kb = Number(usage[USAGE.footprint]) / 1024;
        memoryKb += count > 1 ? kb : Math.max(kb, Number(usage[USAGE.resident]) / 1024);
        tasks += task[TASK.threads];
        running += task[TASK.running];
      }
      const cpuMs = Math.max(withWaitedForMs, seenMs.values().reduce((a, b) => a + b, 0));
      return { cpuMs, memoryKb: Math.ceil(memoryKb), idle: thorough && running === 0, tasks };
    };
  };
}
