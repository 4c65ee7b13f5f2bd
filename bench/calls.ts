/** In each language, judging a call against judging the whole program, on the same cases. */
import { LANGUAGES } from "../judge/languages/built_in.ts";
import { Random } from "../judge/library/random.ts";
import { JUDGE, Rig } from "./support/rig.ts";

const ROUNDS = 7;
/** How many cases, of how many numbers. */
const WORK = { tiny: [20, 10], large: [4, 200_000] };

const SCRIPT = `import { readFileSync } from "node:fs";
  const numbers = readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
  console.log(0);`;
/** For the languages whose program starter does not read the case. */
const PROGRAMS: Record<string, string> = {
  typescript: SCRIPT,
  javascript: SCRIPT,
  python: "input()\nnumbers = list(map(int, input().split()))\nprint(0)\n",
  kotlin: `fun main() {
    readln()
    val numbers = readln().split(" ").map { it.toInt() }
    println(0)
  }`,
  ruby: "gets\nnumbers = gets.split.map(&:to_i)\nputs 0\n",
  csharp: `Console.ReadLine();
    var numbers = Array.ConvertAll(Console.ReadLine().Split(' '), int.Parse);
    Console.WriteLine(0);`,
};

using rig = new Rig();
const random = new Random(1);
// Both attempts read the case and answer 0, so all that is timed is what the judge supplies.
const signature = { input: "n: int, numbers: int[n]", returns: "int" };
for (const [name, [cases, size]] of Object.entries(WORK)) {
  rig.write(`${name}/README.md`, `# ${name}\n`);
  rig.write(`${name}/solution.ts`, "export const solution = () => 0;");
  rig.write(`${name}/kata.json`, JSON.stringify({ signature }));
  for (let at = 0; at < cases; at++) {
    rig.write(`${name}/fixtures/${at}.in`, `${size}\n${random.ints(size, -1e9, 1e9).join(" ")}\n`);
    rig.write(`${name}/fixtures/${at}.out`, "0\n");
  }
}

const asked = LANGUAGES.filter(({ id, abilities }) =>
  abilities?.calls && (Deno.args.length === 0 || Deno.args.includes(id))
);
for (const { id, name, extensions: [extension] } of asked) {
  const files = [];
  for (const mode of ["function", "program"]) {
    const starter = `${rig.folder}/attempts/tiny.${extension}`;
    await rig.succeed([...JUDGE, "start", "./tiny", "--lang", id, "--mode", mode]);
    const source = (mode === "program" && PROGRAMS[id]) || Deno.readTextFileSync(starter);
    files.push(rig.write(`${mode}/a.${extension}`, source));
    Deno.removeSync(starter);
  }
  const figures = [];
  for (const kata of Object.keys(WORK)) {
    const [call, program] = await rig.race(
      files.map((file) => [...JUDGE, `./${kata}`, file]),
      ROUNDS,
    );
    figures.push(
      `${kata}: ${(call / program).toFixed(2)} (${Math.round(call)} ms, ${Math.round(program)} ms)`,
    );
  }
  console.log(`${name.padEnd(11)} call ÷ program   ${figures.join("   ")}`);
}
