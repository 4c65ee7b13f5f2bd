import assert from "node:assert/strict";
import { calls } from "../../judge/languages/rust/calls.ts";
import { parseContract } from "../../judge/signature/parse_contract.ts";
import { needing } from "../harness.ts";
import { assertAccepted, judgedCall, shapesDesk } from "../shapes.ts";

const test = (name, body) => Deno.test(needing(`Rust: ${name}`, "rustc"), body);
const judged = (shape, source) => judgedCall(shape, ["attempt.rs", source]);
const contract = parseContract({ function: "f(n: int): int" });

Deno.test("Rust: the scan finds functions and methods, and none in comments, traits or tests", () => {
  const { definitions, readsInput, hasEntryPoint } = calls.scan(
    `/* /* nested */ fn main() { stdin() } */
    const TEXT: &str = r#"" fn no() {"#;
    impl<'a, F: Fn() -> i32> Shelf<'a, F> {
      fn new() -> Self { '}' }
      #[inline] pub(crate) fn put(&'a mut self, mut pair: [i32; 2], word: &'a str) -> [u8; 1] {}
      fn helper<T: Into<i32>>(n: T) {}
    }
    impl Ord for Shelf { fn cmp(&self) {} }
    #[test] fn tries() {}`,
    contract,
  );
  assert.deepEqual([readsInput, hasEntryPoint], [false, false]);
  assert.deepEqual(
    definitions.map(({ owner, name, isStatic, isPrivate, details }) => [
      `${owner}::${name}`,
      isStatic,
      isPrivate,
      details.parameters.map(({ text }) => text),
    ]),
    [["Shelf::put", false, false, ["[i32; 2]", "&str"]], ["Shelf::helper", true, true, ["T"]]],
  );
});

Deno.test("Rust: the scan throws on no text", () => {
  const pieces = 'fn impl struct type ( ) [ ] { } < > , ; : # " \' r#" /* */ \n \\ a a='.split(" ");
  let seed = 1;
  const piece = () => pieces[(seed = seed * 48271 % 2147483647) % pieces.length];
  for (let round = 0; round < 2000; round++) {
    const text = Array.from({ length: 14 }, piece).join(round % 2 ? " " : "");
    for (const { name } of calls.scan(text, contract).definitions) assert(text.includes(name));
  }
});

test("a crate with a main, tests and a module, at an odd path", async () => {
  using desk = shapesDesk();
  const file = desk.write({
    'a "b" $é/attempt.rs': `//! Swaps.\n#![allow(dead_code)]\nmod ends;
      struct Solution;
      type Pair = [usize; 2];
      impl Solution {
        fn swap_ends<'a>(&self, pairs: &'a [Pair]) -> VecDeque<(usize, usize)> {
          pairs.iter().map(crate::ends::swapped).collect()
        }
      }
      fn main() { println!("only an example"); }
      #[cfg(test)] mod tests { use nothing::*; }`,
    'a "b" $é/ends.rs': "pub fn swapped(&[a, b]: &[usize; 2]) -> (usize, usize) { (b, a) }",
  });
  assertAccepted(await desk.json(["pairs", file]));
});

test("the attempt's own node wins, and a circle is said to be one", async () => {
  const report = await judged(
    "list-in-place",
    `type Link = Option<std::rc::Rc<std::cell::RefCell<ListNode>>>;
    struct ListNode { seen: bool, next: Link, value: i64 }
    fn drop_second(head: Link) { head.as_ref().unwrap().borrow_mut().next = head.clone(); }`,
  );
  assert.match(JSON.stringify(report.cases[0]), /circle/);
});

test("a copy that shares a node fails", async () => {
  const link = "Option<Rc<RefCell<Node>>>";
  const report = await judged("graph-copy", `fn clone_graph(node: ${link}) -> ${link} { node }`);
  assert.match(JSON.stringify(report.cases[0]), /original/);
});

test("a panic names the attempt's line, and half a printed line survives an abort", async () => {
  const { cases: [first] } = await judged(
    "in-place",
    `fn mirror_rows(grid: &mut [String]) {
      print!("{}", grid[0]);
      std::panic::catch_unwind(|| panic!()).unwrap_or_else(|_| std::process::abort())
    }`,
  );
  assert.equal(first.verdict, "RE");
  assert.equal(first.printed, "XOO");
  assert.match(first.stderr, /attempt\.rs:3:/);
  assert.doesNotMatch(first.stderr, /builds/);
});

test("a result of a type that cannot be written is named", async () => {
  const report = await judged("mean", "fn mean_value(_: Vec<f32>) -> HashSet<u8> { [].into() }");
  assert.match(JSON.stringify(report.cases[0]), /a HashSet/);
});

test("what does not build or cannot be called gets its cause and fix", async () => {
  for (
    const [shape, source, message, advice] of [
      [
        "mean",
        "\nfn mean_value(nums: Vec<i32>) -> f64 { 1.0; }",
        /attempt\.rs:2:34\n/,
        /no semicolon/,
      ],
      [
        "mean",
        "fn mean_value(nums: HashSet<i32>) {}",
        /given nums as HashSet<i32>$/,
        /as Vec<i32>\./,
      ],
      [
        "in-place",
        "fn mirror_rows(grid: Vec<String>) {}",
        /takes it by value$/,
        /as &mut Vec<String>/,
      ],
      [
        "cycle",
        "fn has_cycle(head: Option<Box<ListNode>>) {}",
        /a Box has one owner/,
        /\*mut ListNode/,
      ],
    ]
  ) {
    const { buildMessage, diagnosis } = await judged(shape, source);
    assert.match(buildMessage, message);
    assert.match(diagnosis, advice);
  }
});

test("a syntax error is shown on the attempt alone", async () => {
  for (const before of ["https://example.org", "fn helper() {"]) {
    const { buildMessage } = await judged("bits", `${before}\nfn flip_bits(n: u32) -> u32 { !n }`);
    assert.match(buildMessage, /attempt\.rs:[12]:/);
    assert.doesNotMatch(buildMessage, /judge_/);
  }
});
