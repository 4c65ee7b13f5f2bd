import assert from "node:assert/strict";
import { codeOnly } from "../../judge/languages/common/code_only.ts";
import { calls } from "../../judge/languages/kotlin/calls.ts";
import { customaryImports } from "../../judge/languages/kotlin/customary_imports.ts";
import { installationOf } from "../../judge/languages/kotlin/installation.ts";
import { kotlin } from "../../judge/languages/kotlin/row.ts";
import { KOTLIN_SYNTAX } from "../../judge/languages/kotlin/syntax.ts";
import { Desk, needing } from "../harness.ts";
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
