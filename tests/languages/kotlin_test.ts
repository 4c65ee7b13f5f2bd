import assert from "node:assert/strict";
import { codeOnly } from "../../judge/languages/common/code_only.ts";
import { calls } from "../../judge/languages/kotlin/calls.ts";
import { customaryImports } from "../../judge/languages/kotlin/customary_imports.ts";
import { installationOf } from "../../judge/languages/kotlin/installation.ts";
import { kotlin } from "../../judge/languages/kotlin/row.ts";
import { KOTLIN_SYNTAX } from "../../judge/languages/kotlin/syntax.ts";
import { ONE_CASE, tinyDesk } from "../add_kata.ts";
import { Desk, needing, ownCache } from "../harness.ts";
import { assertAccepted, judgedCall } from "../shapes.ts";

const scan = (text) => calls.scan(text, { className: "Solution" });

Deno.test("no comment or string leaks into the code, however they nest", () => {
  let seed = 1;
  const pick = (items) => items[(seed = seed * 48271 % 2147483647) % items.length];
  const hidden = (depth) =>
    depth === 0 ? pick(["'\"'", "'{'", "'\\''", '"x\\"}"', '""', '"""x"x\\"""', '// x"\n']) : pick([
      () => `"x\${ run { ${hidden(depth - 1)} } }x"`,
      () => `"""x\n\${${hidden(depth - 1)}}x""""`,
      () => '/* x /* " */ x */',
      () => hidden(0),
    ])();
  for (let round = 0; round < 500; round++) {
    const source = `a ${hidden(3)} b ${hidden(3)} c`;
    const code = codeOnly(source, KOTLIN_SYNTAX);
    assert.deepEqual([code.replace(/[\s"]/g, ""), code.length], ["abc", source.length], source);
  }
});

Deno.test("the scan finds functions, but not local ones or extensions", () => {
  const { definitions, classes, readsInput, hasEntryPoint } = scan(`
    data class Point(val x: Int, val f: () -> Int = { 1 })
    fun IntArray.extension() = 1
    fun <T : Comparable<T>> free(a: List<T>, b: Int = max(1, 2)) = run { fun local() {} }
    class Solution : Base(Point::class) {
      val order = object : Comparator<Int> { override fun compare(a: Int, b: Int) = 0 }
      private tailrec fun hidden(vararg a: Int): Int { return "readln()".length }
      companion object { fun shared() {} }
      class Node { fun inner() {} }
    }`);
  assert.deepEqual(
    definitions.map((each) => [each.name, each.owner, each.arity, each.isPrivate, each.isStatic]),
    [
      ["free", undefined, [1, 2], false, false],
      ["hidden", "Solution", [1, 1], true, false],
      ["shared", "Solution", [0, 0], false, true],
    ],
  );
  assert.deepEqual([classes, readsInput, hasEntryPoint], [["Point", "Solution"], false, false]);
  assert.ok(scan('fun main() = println("${readln()}!")').readsInput);
});

Deno.test("ArrayDeque is Kotlin's, unless it is used as Java's", () => {
  const isKotlins = (code) => customaryImports(code).includes("kotlin.collections.ArrayDeque");
  assert.ok(isKotlins("val q = ArrayDeque<Int>(); q[0]; heap.poll()"));
  assert.ok(!isKotlins("val q = ArrayDeque<Int>(); q.poll()"));
  assert.ok(!isKotlins("val q: Queue<Int> = ArrayDeque()"));
  assert.ok(!isKotlins("import java.util.*\nval q = ArrayDeque<Int>()"));
});

Deno.test("Kotlin's own folder is found as SDKMAN, Homebrew and conda lay it out", async () => {
  for (const home of [".", "libexec", "libexec/kotlin"]) {
    using desk = new Desk();
    const stdlib = desk.write({
      [`kotlin/${home}/lib/kotlin-stdlib.jar`]: "",
      [`kotlin/${home}/bin/kotlinc`]: "",
      "kotlin/bin/kotlinc": "",
    });
    Deno.chmodSync(desk.path("kotlin/bin/kotlinc"), 0o755);
    Deno.symlinkSync(desk.path("kotlin/bin/kotlinc"), desk.path("kotlinc"));
    const context = { env: { PATH: desk.folder }, cwd: desk.folder };
    const found = await installationOf("kotlinc", { language: kotlin, context });
    assert.deepEqual(
      [found.stdlib, found.compiler.path],
      [stdlib, desk.path(`kotlin/${home}/bin/kotlinc`)],
    );
  }
});

Deno.test(
  needing("defaults, imports, old names and both ways with nodes work", "kotlinc", "javac"),
  async () => {
    const source = `package kotlin
class Solution {
    companion object {
        fun joinLists(lists: List<ListNode?>, before: ListNode = ListNode(abs(-1))): ListNode? {
            val queue = ArrayDeque(lists)
            check(queue.getOrNull(9) == null && PriorityQueue<Int>().poll() == null && "A".toLowerCase() == "a")
            var last = before
            for (list in queue) {
                last.next = list
                while (last.next?.\`val\` != null) last = last.next
            }
            return before.next
        }
    }
}`;
    assertAccepted(await judgedCall("lists", ["it's a.kt", source]));
  },
);

const TOOLS = ["kotlinc", "javac"];

Deno.test(
  needing("a program recurses deeply, runs out of memory and crashes as it should", ...TOOLS),
  async () => {
    using desk = tinyDesk();
    const source = `@file:JvmName("Adding")
package some.where
fun depth(n: Int): Int = if (n == 0) 0 else 1 + depth(n - 1)
fun main(args: Array<String>) {
    val (a, b) = readln().split(" ").map { it.toInt() }
    if ("hoard" in args) generateSequence { LongArray(100_000) { 1 } }.toList()
    check("crash" !in args)
    println(a + b + depth(1_000_000) - 1_000_000)
}`;
    const file = desk.write({ "a:b $0 é/my a.KT": source });
    const env = ownCache(desk.path("a:cache"));
    const judged = (...flags) => desk.json(["add", file, ...ONE_CASE, ...flags], { env });
    const { verdict, mode, language } = await judged();
    assert.deepEqual([verdict, mode, language], ["AC", "program", "kotlin"]);
    assert.equal((await judged("--memory-limit", "100", "--", "hoard")).verdict, "MLE");
    const { cases: [{ reason, stderr }] } = await judged("--", "crash");
    assert.match(reason, /IllegalStateException/);
    assert.ok(stderr.includes(`${file}:7`), stderr);
  },
);

Deno.test(
  needing("a compiler's message has the user's own line and column", ...TOOLS),
  async () => {
    const line = "fun meanValue(nums: IntArray): Double = nope";
    const { buildMessage } = await judgedCall("mean", ["a b.kt", line]);
    const [place, quoted, caret] = buildMessage.split("\n");
    assert.ok(place.includes(`/a b.kt:1:${line.indexOf("nope") + 1}: error`), place);
    assert.deepEqual([quoted, caret.indexOf("^")], [line, line.indexOf("nope")]);
  },
);

Deno.test(
  needing("an object with unsigned bits is called in the sandbox", ...TOOLS, "bwrap"),
  async () => {
    const source =
      "object Solution { internal fun flipBits(n: UInt, all: UInt = UInt.MAX_VALUE) = n xor all }";
    assertAccepted(await judgedCall("bits", ["a.kt", source], "--sandbox"));
  },
);

Deno.test(
  needing("a parameter that cannot be null is named, with an own node", ...TOOLS),
  async () => {
    const source = `data class ListNode(val value: Int, var next: ListNode? = null)
fun hasCycle(head: ListNode): Boolean = false`;
    const { diagnosis } = await judgedCall("cycle", ["a.kt", source], "--case", "sample/3");
    assert.match(diagnosis, /head can be null/);
  },
);
