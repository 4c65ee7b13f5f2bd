/** A case in a shared JVM does what it would in one of its own, or is not taken from there. */
import assert from "node:assert/strict";
import { KataCode } from "../../judge/engine/kata_code.ts";
import { Trial } from "../../judge/engine/trial.ts";
import { readContext } from "../../judge/support/context.ts";
import { loadKata } from "../../judge/workspace/load_kata.ts";
import { tinyDesk } from "../add_kata.ts";
import { onLinux } from "../harness.ts";

// Each is a class of one program, and is loaded only by the case that has its number.
const HABITS: [shared: boolean, members: string, body: string][] = [
  [true, "static int runs;", "System.out.println(++runs);"],
  [true, "", 'var out = new PrintWriter(System.out); out.printf("é %.1f", 0.5); out.close();'],
  [true, "record P(long x) {}", "Stream.of(1L << 40).map(P::new).forEach(System.out::print);"],
  [true, "", "System.out.print(System.in.read());"],
  [false, "", 'System.out.print(System.setProperty("seen", "yes"));'],
  [false, "", "System.out.print(0.5); Locale.setDefault(Locale.GERMANY);"],
  [false, "", "new Thread(() -> System.out.print(1)).start();"],
  [false, "", 'System.out.print(new File("left").createNewFile());'],
  [false, "", "System.out.print(1); System.exit(3);"],
  [false, "", "System.out.print(1); System.out.write('2');"],
  [false, "", "System.out.write(new byte[] {-1});"],
  [false, "", String.raw`System.out.print("\u001ereply {}\n");`],
  [false, "", "System.out.print(new Error().getStackTrace().length);"],
  [false, "", "System.out.print(1); throw new Error();"],
];

const PROGRAM = `import java.io.*; import java.util.*; import java.util.stream.*;
public class Main { public static void main(String[] args) throws Exception {
  switch (new Scanner(System.in).nextInt()) {
    ${HABITS.map((_, at) => `case ${at}: H${at}.run(); break;`).join("\n")} } } }
${
  HABITS.map(([, members, body], at) =>
    `class H${at} { ${members} static void run() throws Exception { ${body} } }`
  ).join("\n")
}`;
const CALL = `class Solution { static int runs;
  int solution(int a, int b) { System.out.println(++runs); return new ListNode(a + b).val; } }`;

Deno.test(onLinux("Java shares a JVM only where no case could tell", "javac"), async () => {
  using desk = tinyDesk();
  const context = readContext(new AbortController().signal, desk.env);
  await using code = new KataCode(await loadKata("add", context), context);
  const check = async (file, { input, isShared }) => {
    await using trial = await Trial.open(code, { file });
    const run = async (oneOfMany) => {
      const source = { kind: "text", input, expected: "1\n" } as const;
      const options = { oneOfMany, alwaysEvidence: true };
      const outcome = await trial.judgeCase({ name: "own/1", group: "own", source }, options);
      const { verdict, evidence } = outcome.result;
      return {
        shared: Boolean(outcome.shared),
        did: [verdict, evidence?.texts, evidence?.printed],
      };
    };
    const first = await run(true);
    assert.equal(first.shared, isShared, input);
    if (!isShared) return;
    const alone = await run(false);
    assert.deepEqual([first, await run(true)], Array(2).fill({ ...alone, shared: true }), input);
  };
  const program = desk.write({ "a.java": PROGRAM });
  for (const [at, [isShared]] of HABITS.entries()) {
    await check(program, { input: `${at} 0\n`, isShared });
  }
  await check(desk.write({ "b.java": CALL }), { input: "1 2\n", isShared: true });
});

Deno.test(onLinux("a command that names the main class runs it once a case", "javac"), async () => {
  using desk = tinyDesk();
  const run = ["java", "-cp", "{build}", "Main"];
  desk.write({
    "attempts/languages.json": JSON.stringify({ java: { run } }),
    "a.java": `public class Main { public static void main(String[] args) throws Exception {
      new java.io.FileOutputStream(${JSON.stringify(desk.path("runs"))}, true).write('.'); } }`,
  });
  const context = readContext(new AbortController().signal, desk.env);
  await using code = new KataCode(await loadKata("add", context), context);
  await using trial = await Trial.open(code, { file: desk.path("a.java") });
  await trial.judgeCase(code.kata.cases[0], { oneOfMany: true });
  assert.equal(desk.read("runs"), ".");
});
