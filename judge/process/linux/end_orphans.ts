import { endProcess } from "../child.ts";
import { childrenOf, statOfProcess } from "./proc.ts";

/**
 * Kills every child that the judge still has outside its own session: for when it is about to exit.
 * This catches a daemon that cut all its ties to the case that started it.
 */
export function endOrphans(): void {
  const ownSession = statOfProcess(Deno.pid)?.session;
  const isOrphan = (pid: number): boolean => {
    const stat = statOfProcess(pid);
    return stat !== undefined && stat.state !== "Z" && stat.session !== ownSession;
  };
  const deadline = performance.now() + 1000;
  for (let found; (found = childrenOf(Deno.pid).filter(isOrphan)).length > 0;) {
    found.forEach((pid) => endProcess(pid));
    if (performance.now() > deadline) return;
  }
}
