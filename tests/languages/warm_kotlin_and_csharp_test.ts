import { onLinux } from "../harness.ts";
import { assertWarmIsCold } from "../warm_builds.ts";

const KOTLIN = [
  ["object Two { val n = 2 }\nfun main() = println(Two.n)", "WA"],
  ["fun main() = println(Two.n) // é", "CE"],
  ['fun solution(a: Int, b: Int): Int =\n  error("é")', "RE"],
  ["fun solution(a: Int, b: Int) = ListNode(a + b).`val`", "AC"],
  ["class ListNode(val n: Int)\nfun solution(a: Int, b: Int) = ListNode(a + b).n", "AC"],
];
const C_SHARP = [
  ["Console.Write(Two.N); class Two { public const int N = 2; }", "WA"],
  ["Console.Write(Twé.N);", "CE"],
  ['int n = 0;\nConsole.Write(1 / n + "é");', "RE"],
  ["Console.Write(Console.ReadLine().Split().Sum(int.Parse));", "AC"],
];

for (const flags of [[], ["--sandbox"]]) {
  const needs = flags.map(() => "bwrap");
  Deno.test(
    onLinux(`a warm kotlinc gives what a cold one gives ${flags}`, "kotlinc", ...needs),
    () => assertWarmIsCold("a.kt", KOTLIN, flags),
  );
  Deno.test(
    onLinux(`a warm csc gives what a cold one gives ${flags}`, "dotnet", ...needs),
    () => assertWarmIsCold("a.cs", C_SHARP, flags),
  );
}
