/** What the benchmarks share: a scratch folder, the judge's command line, and fair timing. */
import { dirname, join, resolve } from "node:path";

export const ROOT: string = resolve(import.meta.dirname!, "../..");
export const PROGRAMS: string = join(ROOT, "fixtures/programs");
export const TINY_KATAS: string = join(ROOT, "fixtures/katas");
/** The judge as `deno task judge` starts it. */
export const JUDGE: string[] = [Deno.execPath(), "run", "-A", join(ROOT, "judge/main.ts")];

export interface Finished {
  code: number;
  stdout: string;
  stderr: string;
  wallMs: number;
}

/** A scratch folder with a workspace of its own, in which commands run. */
export class Rig implements Disposable {
  readonly folder: string = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "bench-" }));
  readonly env: Record<string, string> = {
    ...Deno.env.toObject(),
    INIT_CWD: "",
    JUDGE_WORKSPACE: join(this.folder, "attempts"),
  };

  write(name: string, content: string): string {
    const path = join(this.folder, name);
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeTextFileSync(path, content);
    return path;
  }

  /** Writes `count` cases of the kata `add` into a folder, and returns its name. */
  tinyCases(count: number): string {
    for (let n = 1; n <= count; n++) {
      this.write(`cases-${count}/${n}.in`, `${n} 1\n`);
      this.write(`cases-${count}/${n}.out`, `${n + 1}\n`);
    }
    return `cases-${count}`;
  }

  start([program, ...args]: string[]): Deno.ChildProcess {
    const streams = { stdin: "null", stdout: "piped", stderr: "piped" } as const;
    return new Deno.Command(program, { args, cwd: this.folder, env: this.env, ...streams }).spawn();
  }

  async run(command: string[]): Promise<Finished> {
    const began = performance.now();
    const { code, stdout, stderr } = await this.start(command).output();
    const wallMs = performance.now() - began;
    const decoder = new TextDecoder();
    return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr), wallMs };
  }

  /** Like `run`, but a command that fails ends the benchmark, since its time would mean nothing. */
  async succeed(command: string[]): Promise<Finished> {
    const finished = await this.run(command);
    if (finished.code === 0) return finished;
    throw new Error(`${command.join(" ")} failed:\n${finished.stdout}${finished.stderr}`);
  }

  /** Each command's median wall time in ms. */
  race(commands: string[][], rounds: number): Promise<number[]> {
    return inTurns(commands.map((each) => async () => (await this.succeed(each)).wallMs), rounds);
  }

  /** Gives the judge an empty cache, and leaves Deno its own, with the packages. */
  async useEmptyCache(name: string): Promise<void> {
    this.env.DENO_DIR = await this.denoDir();
    this.env.XDG_CACHE_HOME = join(this.folder, name);
  }

  async denoDir(): Promise<string> {
    return JSON.parse((await this.succeed([Deno.execPath(), "info", "--json"])).stdout).denoDir;
  }

  /** A command's peak memory in MB, by GNU time. */
  async peakMb(command: string[]): Promise<number> {
    const { stderr } = await this.run(["/usr/bin/time", "-f", "%M", ...command]);
    return Number(stderr.trim().split("\n").at(-1)) / 1024;
  }

  async has(tool: string): Promise<boolean> {
    return (await this.run(["sh", "-c", 'command -v "$1"', "sh", tool])).code === 0;
  }

  [Symbol.dispose](): void {
    Deno.removeSync(this.folder, { recursive: true });
  }
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The median of each measure. They take turns, so that noise falls on all alike. */
export async function inTurns(
  measures: (() => Promise<number>)[],
  rounds: number,
): Promise<number[]> {
  const times = measures.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, measure] of measures.entries()) {
      const time = await measure();
      // The first round fills the caches.
      if (round > 0) times[index].push(time);
    }
  }
  return times.map(median);
}
