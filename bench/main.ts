/** `deno task bench [WORD]`: the figures of docs/performance.md, or those whose name has WORD. */
import { join } from "node:path";
import { JUDGE, median, PROGRAMS, Rig, ROOT, TINY_KATAS } from "./support/rig.ts";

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

const right = (name: string): string => join(PROGRAMS, "right", name);
const judge = (
  file: string,
  cases: string,
): string[] => [...JUDGE, join(TINY_KATAS, "add"), file, "--cases", cases, "--jobs", JOBS];
const ms = (time: number): string => `${Math.round(time)} ms`;
const times = (ratio: number): string => `${ratio.toFixed(1)} times`;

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

const BENCHMARKS: Record<string, () => Promise<string>> = {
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
    return (await besideOj({ file: right("add.c"), program, cases: rig.tinyCases(1) })).text;
  },
  "50 tiny cases, TypeScript program": fifty(right("add.ts"), denoProgram),
  "50 tiny cases, Python program": fifty(right("add.py"), pythonProgram),
  "50 tiny cases, TypeScript function": fifty(join(TINY_KATAS, "add/solution.ts"), denoProgram),
  "50 tiny cases, Python function": fifty(
    rig.write("add.py", "def solution(a, b):\n    return a + b\n"),
    pythonProgram,
  ),

  async list(): Promise<string> {
    const empty = [Deno.execPath(), "run", "-A", rig.write("empty.ts", "")];
    const [listing, nothing] = await rig.race([[...JUDGE, "list"], empty], 3 * ROUNDS);
    return `${ms(listing)}; an empty deno run ${ms(nothing)}: ${times(listing / nothing)} that`;
  },

  async "deno task judge beam"(): Promise<string> {
    const task = [
      Deno.execPath(),
      "task",
      "--config",
      join(ROOT, "deno.json"),
      "judge",
      "beam",
      beamAttempt(),
    ];
    return ms((await rig.race([task], ROUNDS))[0]);
  },

  async "save to verdict under --watch"(): Promise<string> {
    const file = beamAttempt();
    const watcher = rig.start([...JUDGE, "beam", "--watch"]);
    const output = watcher.stdout.pipeThrough(new TextDecoderStream()).getReader();
    const verdict = async (): Promise<void> => {
      for (let seen = ""; !seen.includes("Accepted");) {
        const { value } = await output.read();
        if (value === undefined) throw new Error(`the watcher ended:\n${seen}`);
        seen += value;
      }
    };
    await verdict();
    const waits: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await new Promise((wake) => setTimeout(wake, 500));
      const began = performance.now();
      // New content each time, so that no cache knows it.
      Deno.writeTextFileSync(file, `// ${crypto.randomUUID()}\n`, { append: true });
      await verdict();
      waits.push(performance.now() - began);
    }
    watcher.kill("SIGINT");
    await watcher.status;
    return ms(median(waits));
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
  if (name.includes(Deno.args[0] ?? "")) console.log(`${name.padEnd(36)}${await measure()}`);
}
