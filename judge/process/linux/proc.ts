/** What `/proc` says of processes. Any of them may end at any moment, which reads as nothing. */
import { ignoringErrors } from "../../support/errors.ts";
import { isFile } from "../../support/files.ts";
import type { Sample } from "../launcher.ts";

/** `/proc` counts CPU time in hundredths of a second on every architecture that Deno runs on. */
const TICK_MS = 10;
const OWN_CHILDREN = `/proc/${Deno.pid}/task/${Deno.pid}/children`;
const LISTS_CHILDREN = isFile(OWN_CHILDREN);
const [SPACE, ZERO] = [32, 48];

interface Stat {
  state: string;
  parent: number;
  session: number;
  /** Its own, and that of the children it has waited for. */
  cpuMs: number;
  ownCpuMs: number;
}

function read(path: string): string {
  return ignoringErrors(() => Deno.readTextFileSync(`/proc/${path}`)) ?? "";
}

function numbersIn(folder: string): number[] {
  const entries = ignoringErrors(() => [...Deno.readDirSync(`/proc/${folder}`)]) ?? [];
  return entries.map(({ name }) => Number(name)).filter(Boolean);
}

export function statOfProcess(id: number | string): Stat | undefined {
  const text = read(`${id}/stat`);
  if (!text) return undefined;
  // The name comes first, in brackets, and may hold anything.
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  const [own, waitedFor] = [11, 13].map((at) => (+fields[at] + +fields[at + 1]) * TICK_MS);
  const [state, parent, session] = [fields[0], +fields[1], +fields[3]];
  return { state, parent, session, cpuMs: own + waitedFor, ownCpuMs: own };
}

/** The main thread's CPU time, which unlike that in `stat` is not rounded down to a tick. */
export function mainThreadMs(pid: number): number {
  return Number(read(`${pid}/schedstat`).split(" ")[0]) / 1e6;
}

/** The children of the given threads of `pid`. Orphans go to the main thread. */
export function childrenOf(pid: number, threads: number[] = [pid]): number[] {
  if (!LISTS_CHILDREN) return numbersIn("").filter((id) => statOfProcess(id)?.parent === pid);
  return threads.flatMap((thread) => read(`${pid}/task/${thread}/children`).split(" "))
    .filter(Boolean).map(Number);
}

let ownList: Deno.FsFile | undefined;
const listBuffer = new Uint8Array(4096);

/** The judge's children. This is asked after every case, so the file is kept open. */
export function ownChildren(): number[] {
  if (!LISTS_CHILDREN) return childrenOf(Deno.pid);
  ownList ??= Deno.openSync(OWN_CHILDREN);
  ownList.seekSync(0, Deno.SeekMode.Start);
  const children: number[] = [];
  let pid = 0;
  for (let count; (count = ownList.readSync(listBuffer));) {
    for (let at = 0; at < count; at++) {
      if (listBuffer[at] !== SPACE) pid = 10 * pid + listBuffer[at] - ZERO;
      else {
        children.push(pid);
        pid = 0;
      }
    }
  }
  return children;
}

/** Whether a process has its environment, working folder or output from `folder`. */
export function comesFrom(pid: number, folder: string): boolean {
  const leadsThere = (link: string): boolean | undefined =>
    ignoringErrors(() => Deno.readLinkSync(`/proc/${pid}/${link}`))?.startsWith(`${folder}/`);
  return read(`${pid}/environ`).includes(`JUDGE_SLOT=${folder}\0`) ||
    ["cwd", "fd/1", "fd/2"].some(leadsThere);
}

function kilobytes(file: string, key: string): number {
  return Number(read(file).match(new RegExp(`^${key}:\\s*(\\d+)`, "m"))?.[1] ?? 0);
}

/** The judge's peak memory. `getrusage` would count that of whatever started the judge too. */
export function ownPeakKb(): number {
  return kilobytes("self/status", "VmHWM");
}

export function sampleProcess(pid: number): Sample {
  const cpuMs = statOfProcess(pid)?.cpuMs ?? 0;
  return { cpuMs, memoryKb: kilobytes(`${pid}/status`, "VmRSS"), idle: false };
}

/** What `roots` and their descendants use together. */
export function sampleFamily(roots: number[]): Sample {
  const family = [...roots];
  let cpuMs = 0;
  let tasks = 0;
  let idle = true;
  for (const pid of family) {
    const threads = numbersIn(`${pid}/task`);
    tasks += threads.length;
    // Before its children, so that one that is waited for in between is missed, not counted twice.
    cpuMs += statOfProcess(pid)?.cpuMs ?? 0;
    const stateOf = (thread: number): string => statOfProcess(`${pid}/task/${thread}`)?.state ?? "";
    idle &&= !threads.some((thread) => /[RD]/.test(stateOf(thread)));
    family.push(...childrenOf(pid, threads));
  }
  // Pages that several processes share are split between them.
  const memoryKb = family.length === 1
    ? sampleProcess(family[0]).memoryKb
    : family.reduce((sum, pid) => sum + kilobytes(`${pid}/smaps_rollup`, "Pss"), 0);
  return { cpuMs, memoryKb, idle, tasks };
}
