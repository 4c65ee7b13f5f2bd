/**
 * `deno run -A bench/steadiness.ts [RUNS]`: runs a mix of right, wrong, slow and greedy programs and
 * calls with every core kept busy. It fails if a verdict changes, anything is left behind, or a
 * measurement strays from GNU time's.
 */
import { join, resolve } from "node:path";
import { JUDGE, median, PROGRAMS, Rig, TINY_KATAS } from "./support/rig.ts";

const RUNS = Number(Deno.args[0] ?? 1000);
/** A short run has fewer cases to a call, so that it still goes through the whole mix. */
const CASES_PER_CALL = RUNS < 200 ? 2 : 10;
const LIMITS = ["--time-limit", "150", "--memory-limit", "64"];

interface Measured {
  verdict: string;
  cpuMs: number;
  memoryKb: number;
}

using rig = new Rig();
rig.env.TMPDIR = join(rig.folder, "tmp");
Deno.mkdirSync(rig.env.TMPDIR);
const cases = rig.tinyCases(CASES_PER_CALL);
const pids = rig.write("pids", "");

/** For each language: a call around a body, and the bodies that are right, loop and hoard. */
const CALLS: [extension: string, frame: string, bodies: string[]][] = [
  ["cpp", "class Solution { public: int solution(int a, int b) { BODY } };", [
    "return a + b;",
    "for (volatile int spin = 0;; spin = a);",
    "vector<vector<int>> kept; for (;;) kept.emplace_back(1 << 20, a);",
  ]],
  ["java", "class Solution { public int solution(int a, int b) { BODY } }", [
    "return a + b;",
    "while (true) a += b;",
    "List<int[]> kept = new ArrayList<>(); while (true) kept.add(new int[1 << 20]);",
  ]],
  ["py", "class Solution:\n    def solution(self, a, b):\n        BODY\n", [
    "return a + b",
    "while True: pass",
    "return [[a] * 2**20 for _ in range(1000)]",
  ]],
];
/** These leave room for a virtual machine's start-up. */
const CALL_LIMITS = ["--time-limit", "500", "--memory-limit", "128"];

type Entry = [file: string, args: string[], verdict: string, limits?: string[]];

/** A program, its arguments, and the verdict that it must always get. */
const MIX: Entry[] = [
  ["right/add.c", [], "AC"],
  ["right/function.py", [], "AC"],
  ["processes/burns.c", ["120"], "AC"],
  ["processes/allocates.c", ["55"], "AC"],
  ["processes/leaves_children.sh", [pids], "AC"],
  ["output/prints.py", ["0"], "WA"],
  ["output/prints_then_crashes.c", [], "RE"],
  ["processes/burns.c", ["170"], "TLE"],
  ["processes/allocates.c", ["70"], "MLE"],
  ["processes/hoards.py", [], "MLE"],
  ...CALLS.flatMap(([extension, frame, bodies]) =>
    ["AC", "TLE", "MLE"].map((verdict, at): Entry => {
      const file = rig.write(`${verdict}.${extension}`, frame.replace("BODY", bodies[at]));
      return [file, [], verdict, CALL_LIMITS];
    })
  ),
];

async function judge(file: string, args: string[], limits: string[] = LIMITS): Promise<Measured[]> {
  const command = [
    ...JUDGE,
    join(TINY_KATAS, "add"),
    resolve(PROGRAMS, file),
    "--cases",
    cases,
    "--json",
  ];
  return JSON.parse((await rig.run([...command, ...limits, "--", ...args])).stdout).cases;
}

async function changedVerdicts(): Promise<number> {
  let changed = 0;
  for (let call = 0; call < RUNS / CASES_PER_CALL; call++) {
    const [file, args, verdict, limits] = MIX[call % MIX.length];
    const odd = (await judge(file, args, limits)).filter((result) => result.verdict !== verdict);
    for (const result of odd) console.log(`${file} should be ${verdict}:`, result);
    changed += odd.length;
  }
  return changed;
}

/** Whether the judge's figures are within 10%, or 10 ms and 2 MB, of GNU time's. */
async function agreesWithGnuTime(file: string, args: string[]): Promise<boolean> {
  await rig.succeed(["gcc", "-O2", "-o", "program", join(PROGRAMS, file)]);
  const theirs: Omit<Measured, "verdict">[] = [];
  for (let run = 1; run <= CASES_PER_CALL; run++) {
    const timed = `exec /usr/bin/time -f "%U %S %M" ./program "$@" <${cases}/${run}.in`;
    const [user, system, memoryKb] = (await rig.succeed(["sh", "-c", timed, "sh", ...args])).stderr
      .split(" ").map(Number);
    theirs.push({ cpuMs: 1000 * (user + system), memoryKb });
  }
  const ours = await judge(file, args, []);
  const figures = ([["cpuMs", 10], ["memoryKb", 2048]] as const).map(([key, slack]) => {
    const [mine, gnu] = [ours, theirs].map((runs) => median(runs.map((run) => run[key])));
    return {
      text: `${key} ${Math.round(mine)} against ${Math.round(gnu)}`,
      agrees: Math.abs(mine - gnu) <= Math.max(slack, gnu / 10),
    };
  });
  console.log(`${[file, ...args].join(" ")}: ${figures.map(({ text }) => text).join(", ")}`);
  return figures.every(({ agrees }) => agrees);
}

/** Processes that have this run's scratch folder in their environment, or that a program noted. */
function survivors(busy: number[]): number[] {
  const noted = Deno.readTextFileSync(pids).split("\n").map(Number);
  return Array.from(Deno.readDirSync("/proc"), ({ name }) => Number(name)).filter((pid) => {
    try {
      const isOurs = noted.includes(pid) ||
        Deno.readTextFileSync(`/proc/${pid}/environ`).includes(rig.folder);
      return pid > 0 && isOurs && !busy.includes(pid) &&
        !/\) Z /.test(Deno.readTextFileSync(`/proc/${pid}/stat`));
    } catch {
      return false;
    }
  });
}

const busy = Array.from(
  { length: navigator.hardwareConcurrency },
  () => rig.start(["sh", "-c", "while :; do :; done"]),
);
try {
  const changed = await changedVerdicts();
  const agreements = [
    await agreesWithGnuTime("right/add.c", []),
    await agreesWithGnuTime("processes/burns.c", ["200"]),
    await agreesWithGnuTime("processes/allocates.c", ["100"]),
  ];
  const processes = survivors(busy.map(({ pid }) => pid)).length;
  const files = Array.from(Deno.readDirSync(rig.env.TMPDIR)).length;
  console.log(
    `${RUNS} runs: ${changed} verdicts changed, ${processes} processes and ${files} temporary files left`,
  );
  if (changed + processes + files > 0 || agreements.includes(false)) Deno.exitCode = 1;
} finally {
  for (const loop of busy) loop.kill("SIGKILL");
  await Promise.all(busy.map(({ status }) => status));
}
