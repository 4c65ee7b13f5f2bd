import assert from "node:assert/strict";
import { ONE_CASE, tinyDesk } from "../add_kata.ts";
import { needing, ownCache } from "../harness.ts";
import { assertAccepted, judgedCall } from "../shapes.ts";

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
