import { childrenOf, mainThreadMs, statOfProcess } from "./proc.ts";

/**
 * The CPU time of a program's descendants, each as it was last seen. The kernel passes a child's
 * time on only to a parent that waits for it, and forgets it where the parent ignores SIGCHLD.
 */
export class CpuLedger {
  readonly #living: Map<number, number>;
  #endedMs = 0;

  constructor(program: number) {
    this.#living = new Map([[program, 0]]);
  }

  /** Looks at the family again, and returns what it has used at the least. */
  update(): number {
    let totalMs = this.#endedMs;
    // A map's iterator also visits what is added on the way.
    for (const [pid, seenMs] of this.#living) {
      const stat = statOfProcess(pid);
      const usedMs = Math.max(seenMs, stat?.ownCpuMs ?? 0, mainThreadMs(pid));
      totalMs += usedMs;
      if (stat) this.#living.set(pid, usedMs);
      else {
        this.#living.delete(pid);
        this.#endedMs += usedMs;
      }
      for (const child of childrenOf(pid)) this.#living.getOrInsert(child, 0);
    }
    return totalMs;
  }
}
