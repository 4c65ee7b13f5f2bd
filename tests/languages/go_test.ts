import assert from "node:assert/strict";
import { calls } from "../../judge/languages/go/calls.ts";
import { parseContract } from "../../judge/signature/parse_contract.ts";
import { tinyDesk } from "../add_kata.ts";
import { needing } from "../harness.ts";
import { assertAccepted, judgedCall } from "../shapes.ts";

const test = (name, body) => Deno.test(needing(`Go: ${name}`, "go"), body);
const judged = (shape, source) => judgedCall(shape, ["attempt.go", source]);
const contract = parseContract({ function: "f(n: int): int" });

Deno.test("Go: the scan finds functions, methods and their types, and none in strings", () => {
  const { definitions, classes, readsInput, hasEntryPoint } = calls.scan(
    `package p; import "os"
    type ( Grid [][]byte; Shelf[T any] struct{ f func() } )
    var text = \`
    func no() { os.Stdin }\` /* func main() {} */
    func Constructor() *Shelf { return nil }
    func (s *Shelf[T]) Put(a, b int,
      grid Grid, more ...int) {}
    func unnamed(int, []*Node, map[int]int) interface{} { return '}' }`,
    contract,
  );
  assert.deepEqual([classes, readsInput, hasEntryPoint], [["Grid", "Shelf"], false, false]);
  assert.deepEqual(
    definitions.map((
      { owner, name, details },
    ) => [owner, name, details.parameters.map((p) => p.text)]),
    [
      ["Shelf", "Put", ["int", "int", "Grid"]],
      [undefined, "unnamed", ["int", "[]*Node", "map[int]int"]],
    ],
  );
});

Deno.test("Go: the scan throws on no text", () => {
  const pieces = "func type import var ( ) [ ] { } , ; * \" ' ` /* // \n \\ a A= ...".split(" ");
  let seed = 1;
  const piece = () => pieces[(seed = seed * 48271 % 2147483647) % pieces.length];
  for (let round = 0; round < 2000; round++) {
    const text = Array.from({ length: 14 }, piece).join(round % 2 ? " " : "");
    for (const { name } of calls.scan(text, contract).definitions) assert(text.includes(name));
  }
});

test("another package, a main, newer built-ins and names that hide packages", async () => {
  assertAccepted(
    await judged(
      "rows",
      `package rows
      import ( "slices"; "fmt" );
      type Run []uint16
      type Solution struct{}
      type counter struct{ Len int }
      var os, reflect = 1, 2
      func copy() {}
      func (Solution) RunsUpTo(lengths []int64, memo ...int) (runs []Run) {
        for _, length := range lengths {
          heap, run := counter{bits.Len(0)}, Run{}
          for n := max(length, int64(heap.Len), -1); n > 0; n-- { run = append(run, uint16(n)) }
          slices.Sort(run)
          runs = append(runs, run)
        }
        return
      }
      func main() { fmt.Println("only an example"); panic(1) }`,
    ),
  );
});

test("the attempt's own node wins, and a circle is said to be one", async () => {
  const report = await judged(
    "list-in-place",
    `type ListNode struct { seen bool; next *ListNode; value int64 }
    func dropSecond(head *ListNode) { head.next = &ListNode{next: head} }`,
  );
  assert.match(JSON.stringify(report.cases[0]), /circle/);
});

test("a copy that shares a node fails", async () => {
  const report = await judged("graph-copy", "func cloneGraph(node *Node) *Node { return node }");
  assert.match(JSON.stringify(report.cases[0]), /original/);
});

test("a panic names the attempt's line alone, and what it printed survives", async () => {
  const { cases: [first] } = await judged(
    "in-place",
    `func mirrorRows(grid []string) {
      fmt.Print(grid[0])
      _ = grid[9]
    }`,
  );
  assert.equal(first.verdict, "RE");
  assert.equal(first.printed, "XOO");
  assert.match(
    first.stderr,
    /^panic: .*index out of range.*\nmain\.mirrorRows\(\.\.\.\)\n\t\S*attempt\.go:3\s*$/,
  );
});

test("what does not build or cannot be called gets its cause and fix", async () => {
  for (
    const [shape, source, message, advice] of [
      [
        "mean",
        "func meanValue(nums []int) float64 {\n\tsort.Ints(nums)\n}",
        /attempt\.go:3:1: missing return/,
        /Add a return/,
      ],
      [
        "mean",
        "func meanValue(nums map[int]int) {}",
        /cannot be given nums as map\[int\]int$/,
        /as \[\]int\./,
      ],
      [
        "design",
        `type S int\n${
          ["Put(string)", "Take()", "IsFull()", "Lengths()", "Mean()"].map((m) =>
            `func (S) ${m} {}`
          ).join("\n")
        }`,
        /no Constructor for S$/,
        /Constructor\(capacity int, counts \[\]int\)/,
      ],
    ]
  ) {
    const { buildMessage, diagnosis } = await judged(shape, source);
    assert.match(buildMessage, message);
    assert.match(diagnosis, advice);
  }
});

test("a brace left open is the compiler's to report", async () => {
  const source = "func helper() {\nfunc flipBits(n uint32) uint32 { return ^n }";
  assert.match((await judged("bits", source)).buildMessage, /attempt\.go:2:\d+: syntax error/);
});

test("a program gets max too, and keeps a variable that is named like a package", async () => {
  const source = `package main
    import "fmt"
    type order struct{ Compare int }
    func main() { var a, b int; fmt.Scan(&a, &b); cmp := order{a + b}; fmt.Println(max(cmp.Compare)) }`;
  using desk = tinyDesk();
  const { verdict, mode } = await desk.json(["add", desk.write({ "a.go": source })]);
  assert.deepEqual([verdict, mode], ["AC", "program"]);
});
