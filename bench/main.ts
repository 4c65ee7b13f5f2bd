/** `deno task bench [WORD]`: the figures of docs/performance.md, or those whose name has WORD. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { entriesOf } from "../judge/support/files.ts";
import { editToVerdict } from "./edit_to_verdict.ts";
import { BASELINE, Checkout } from "./support/checkout.ts";
import { type Benchmarks, ms, times } from "./support/figures.ts";
import { inTurns, JUDGE, PROGRAMS, Rig, ROOT, TINY_KATAS } from "./support/rig.ts";
import { watching } from "./support/staying.ts";

const ROUNDS = 9;
const JOBS = "2";

using rig = new Rig();
const hasOj = await rig.has("oj");
// Both sides get the real interpreter, not a version manager's shim.
const python = (await rig.succeed(["python3", "-c", "import sys; print(sys.executable)"])).stdout
  .trim();
Deno.mkdirSync(join(rig.folder, "bin"));
Deno.symlinkSync(python, join(rig.folder, "bin/python3"));
rig.env.PATH = `${rig.folder}/bin:${rig.env.PATH}`;
const [current, baseline] = [Checkout.current(rig), await Checkout.baseline(rig)];
// It makes the precompiled header and the other aids.
await rig.run([...JUDGE, "doctor"]);
const empty = [Deno.execPath(), "run", "-A", rig.write("empty.ts", "")];

const right = (name: string): string => join(PROGRAMS, "right", name);
const judge = (
  file: string,
  cases: string,
): string[] => [...JUDGE, join(TINY_KATAS, "add"), file, "--cases", cases, "--jobs", JOBS];

async function compiled(source: string, name: string): Promise<string> {
  await rig.succeed(["gcc", "-O2", "-o", name, source]);
  return `./${name}`;
}

/** Times the judge beside `oj test` running `program` on the same cases, and beside `others`. */
async function besideOj(
  { file, program, cases }: { file: string; program: string; cases: string },
  others: string[][] = [],
): Promise<{ text: string; ours: number; otherTimes: number[] }> {
  const oj = hasOj
    ? [["oj", "test", "-d", cases, "-j", JOBS, "-t", "2", "--mle", "256", "-c", program]]
    : [];
  const [ours, ...rest] = await rig.race([judge(file, cases), ...others, ...oj], ROUNDS);
  const theirs = hasOj
    ? `oj ${ms(rest.at(-1)!)}: ${times(rest.at(-1)! / ours)} as fast`
    : "oj is not on PATH";
  return { text: `${ms(ours)}; ${theirs}`, ours, otherTimes: rest };
}

function fifty(file: string, program: string): () => Promise<string> {
  return async () => (await besideOj({ file, program, cases: rig.tinyCases(50) })).text;
}

function tenfold(file: string): () => Promise<string> {
  return async () => {
    const commands = [2000, 200].map((count) => judge(file, rig.tinyCases(count)));
    const [many, few] = await rig.race(commands, 3);
    const peaks = [await rig.peakMb(commands[0]), await rig.peakMb(commands[1])].map(Math.round);
    return `${times(many / few)} the time; ${peaks[0]} MB against ${peaks[1]} MB`;
  };
}

/** Beam by the classic method, as a user would write it. */
function beamAttempt(): string {
  return rig.write("attempts/beam.ts", Deno.readTextFileSync(join(PROGRAMS, "beam/classic.ts")));
}

const denoProgram = `'${Deno.execPath()}' run --no-config '${right("add.ts")}'`;
const pythonProgram = `python3 '${right("add.py")}'`;

/** The same folder for both, since today's katas have more in them to check. */
function verifying(kata: string): () => Promise<string> {
  return async () => {
    const denoDir = await rig.denoDir();
    const [now, before] = await inTurns(
      [current, baseline].map((judge) => async () => {
        const fresh = [
          `DENO_DIR=${denoDir}`,
          `XDG_CACHE_HOME=${rig.folder}/${crypto.randomUUID()}`,
        ];
        const verify = judge.task("verify", join(baseline.root, "katas", kata));
        return (await rig.succeed(["env", ...fresh, ...verify])).wallMs;
      }),
      3,
    );
    return `${ms(now)}; ${BASELINE} ${ms(before)}: ${times(before / now)} as fast`;
  };
}

const BENCHMARKS: Benchmarks = {
  ...editToVerdict({ rig, current, baseline, hasOj }),

  async "200 tiny cases, C"(): Promise<string> {
    const [program, cases] = [await compiled(right("add.c"), "add"), rig.tinyCases(200)];
    const floor = [
      await compiled(join(ROOT, "bench/support/floor.c"), "floor"),
      program,
      cases,
      "200",
    ];
    const file = right("add.c");
    const { text, ours, otherTimes: [least, one] } = await besideOj({ file, program, cases }, [
      floor,
      judge(file, rig.tinyCases(1)),
    ]);
    return `${text}; floor ${ms(least)}: ${times(ours / least)} that; ${
      ((ours - one) / 199).toFixed(2)
    } ms a case`;
  },
  async "one case, C"(): Promise<string> {
    const program = await compiled(right("add.c"), "add");
    const work = { file: right("add.c"), program, cases: rig.tinyCases(1) };
    const { text, ours, otherTimes: [nothing] } = await besideOj(work, [empty]);
    return `${text}; an empty deno run ${ms(nothing)}: ${times(ours / nothing)} that`;
  },
  "50 tiny cases, TypeScript program": fifty(right("add.ts"), denoProgram),
  "50 tiny cases, Python program": fifty(right("add.py"), pythonProgram),
  "50 tiny cases, TypeScript function": fifty(join(TINY_KATAS, "add/solution.ts"), denoProgram),
  "50 tiny cases, Python function": fifty(
    rig.write("add.py", "def solution(a, b):\n    return a + b\n"),
    pythonProgram,
  ),

  async "list of 200 katas"(): Promise<string> {
    const [shipped, collection] = [entriesOf(join(ROOT, "katas")), join(rig.folder, "katas")];
    for (let index = 0; index < 200; index++) {
      const { name, path } = shipped[index % shipped.length];
      const copy = join(collection, index < shipped.length ? name : `${name}-${index}`);
      cpSync(path, copy, { recursive: true });
    }
    const list = ["env", `JUDGE_KATAS=${collection}`, ...JUDGE, "list"];
    const [listing, nothing] = await rig.race([list, ["env", ...empty]], 3 * ROUNDS);
    return `${ms(listing)}; an empty deno run ${ms(nothing)}: ${times(listing / nothing)} that`;
  },
  "verify two-sum, empty cache": verifying("two-sum"),

  async "deno task judge beam"(): Promise<string> {
    const commands = [current, baseline].map((judge) => judge.task("beam", beamAttempt()));
    const [now, before] = await rig.race(commands, ROUNDS);
    return `${ms(now)}; ${BASELINE} ${ms(before)}: ${times(before / now)} as fast`;
  },

  async "beam under --watch"(): Promise<string> {
    await using watcher = await watching(beamAttempt(), { kata: "beam", judge: current, rig });
    return ms((await inTurns([watcher.editToVerdict], ROUNDS))[0]);
  },

  async "50 MB of output"(): Promise<string> {
    const line = Array.from({ length: 10 }, (_, n) => 100_000 + n).join(" ");
    const lines = Math.ceil(50e6 / (line.length + 1));
    rig.write("large/1.in", "1 2\n");
    rig.write("large/1.out", `${line}\n`.repeat(lines));
    // Tabs for spaces, so that the bytes differ and every token has to be compared.
    const output = rig.write("output.txt", `${line.replaceAll(" ", "\t")}\n`.repeat(lines));
    const command = [
      ...JUDGE,
      join(TINY_KATAS, "add"),
      "--cases",
      "large",
      "--run",
      `cat '${output}'`,
    ];
    return `${ms((await rig.race([command], 3))[0])}, ${
      Math.round(await rig.peakMb(command))
    } MB in the judge`;
  },

  "2,000 cases against 200, C": tenfold(right("add.c")),
  "2,000 against 200, TS function": tenfold(join(TINY_KATAS, "add/solution.ts")),
};

for (const [name, measure] of Object.entries(BENCHMARKS)) {
  if (!name.includes(Deno.args[0] ?? "")) continue;
  console.log(name.padEnd(36) + (await measure()).replaceAll("\n", "\n".padEnd(37)));
}
