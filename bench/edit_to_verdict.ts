/** The wait after a change to an attempt, with everything else cached. */
import { extname, join } from "node:path";
import { inputOf } from "../judge/engine/case_data.ts";
import { KataCode } from "../judge/engine/kata_code.ts";
import { readContext } from "../judge/support/context.ts";
import { loadKata } from "../judge/workspace/load_kata.ts";
import { BASELINE, type Checkout } from "./support/checkout.ts";
import { type Benchmarks, ms, times } from "./support/figures.ts";
import { inTurns, type Rig, ROOT } from "./support/rig.ts";
import { edit, serving, type Stay, watching } from "./support/staying.ts";

const KATA = "lone-number";
const ROUNDS = 5;

interface Language {
  name: string;
  extension: string;
  /** What someone with `oj` would type, given a file called `program`. */
  build?: string;
  run: string;
  /** Whether the baseline has calls in it. */
  hadCalls?: boolean;
}

const LANGUAGES: Language[] = [
  { name: "C++", extension: "cpp", build: "g++ -O2 -std=gnu++20 program.cpp", run: "./a.out" },
  { name: "Java", extension: "java", build: "javac program.java", run: "java Main" },
  { name: "Python", extension: "py", run: "python3 program.py", hadCalls: true },
  { name: "TypeScript", extension: "ts", run: "deno run program.ts", hadCalls: true },
  { name: "C", extension: "c", build: "gcc -O2 program.c", run: "./a.out" },
  { name: "Go", extension: "go", build: "go build -o a.out program.go", run: "./a.out" },
  { name: "Rust", extension: "rs", build: "rustc -O -o a.out program.rs", run: "./a.out" },
];

interface Sides {
  rig: Rig;
  current: Checkout;
  baseline: Checkout;
  hasOj: boolean;
}

export function editToVerdict(sides: Sides): Benchmarks {
  return Object.fromEntries([
    ...LANGUAGES.map((each) => [`edit to verdict, ${each.name}`, () => onceEach(each, sides)]),
    ["edit to verdict, under --watch", () => whileStaying(watching, sides)],
    ["edit to verdict, under serve", () => whileStaying(serving, sides)],
  ]);
}

/** A copy of one of the attempts, alone in a folder. */
function attempt(name: string, rig: Rig): string {
  const text = Deno.readTextFileSync(join(ROOT, "fixtures/lone_number", name));
  return rig.write(`${crypto.randomUUID()}/${name}`, text);
}

async function onceEach(
  language: Language,
  { rig, current, baseline, hasOj }: Sides,
): Promise<string> {
  const { extension, hadCalls, build = "true", run } = language;
  const timed = (form: string, command: (file: string) => string[]): () => Promise<number> => {
    const file = attempt(`${form}.${extension}`, rig);
    return async () => {
      edit(file);
      return (await rig.succeed(command(file))).wallMs;
    };
  };
  const forms = ["program", "call", ...hadCalls ? ["printing_call"] : []];
  const cases = hasOj ? await casesAsFiles(rig) : "";
  const script =
    `cd "$(dirname "$0")" && ${build} && oj test -j 2 -t 10 --mle 256 -d "$1" -c '${run}'`;
  const medians = await inTurns([
    ...forms.map((form) => timed(form, (file) => current.task(KATA, file))),
    ...(hadCalls ? forms : ["program"]).map((form) =>
      timed(form, (file) => baseline.task(KATA, file))
    ),
    ...hasOj ? [timed("program", (file) => ["sh", "-c", script, file, cases])] : [],
  ], ROUNDS);
  return forms.map((form, at) => {
    const [now, before] = [medians[at], medians[forms.length + (hadCalls ? at : 0)]];
    const oj = hasOj ? `; oj ${ms(medians.at(-1)!)}: ${times(medians.at(-1)! / now)}` : "";
    return `${form.replace("_", " ")} ${ms(now)}; ${BASELINE} ${ms(before)}: ${
      times(before / now)
    } as fast${oj}`;
  }).join("\n");
}

/** The cases that a program is judged on. */
async function casesAsFiles(rig: Rig): Promise<string> {
  const context = readContext(new AbortController().signal, rig.env);
  await using code = new KataCode(await loadKata(KATA, context), context);
  const cases = code.kata.cases.filter(({ group }) => group === "sample" || group === "secret");
  for (const [number, testCase] of cases.entries()) {
    const input = await inputOf(testCase, code);
    rig.write(`${KATA}/${number}.in`, new TextDecoder().decode(input));
    rig.write(`${KATA}/${number}.out`, new TextDecoder().decode(await code.answer(input)));
  }
  return join(rig.folder, KATA);
}

async function whileStaying(stay: Stay, { rig, current, baseline }: Sides): Promise<string> {
  const files = ["program.java", "call.java"];
  if (await rig.has("kotlinc")) files.push("call.kt");
  if (await rig.has("dotnet")) files.push("call.cs");
  await using held = new AsyncDisposableStack();
  const sessions = [
    held.use(await stay(attempt(files[0], rig), { kata: KATA, judge: baseline, rig })),
  ];
  for (const name of files) {
    const judge = current.withWorkspace(join(rig.folder, crypto.randomUUID()));
    sessions.push(held.use(await stay(attempt(name, rig), { kata: KATA, judge, rig })));
  }
  const [before, ...now] = await inTurns(sessions.map((each) => each.editToVerdict), ROUNDS);
  return files.map((file, at) =>
    `${file} ${ms(now[at])}; ` +
    (extname(file) === ".java"
      ? `${BASELINE} ${ms(before)}: ${times(before / now[at])} as fast`
      : `${times(now[at] / now[1])} the time of call.java`)
  ).join("\n");
}
