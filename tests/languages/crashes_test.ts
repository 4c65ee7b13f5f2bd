/** A crash names its line, in every language. */
import assert from "node:assert/strict";
import { needing } from "../harness.ts";
import { CHECKED, deskWith, lineOf } from "../sum_problem.ts";

Deno.test(
  needing("C++: an index is named, in a call and in the sandbox", "g++", "bwrap"),
  async () => {
    const source = `#include <vector>
class Solution {
 public:
  std::vector<int> twoSum(std::vector<int>& nums, int) {
    std::vector<int> five(5);
    return {five[5]}; // HERE
  }
};`;
    using desk = deskWith("a.cpp", source);
    const { stdout } = await desk.run([
      "two-sum",
      "a.cpp",
      "--sanitize",
      "--sandbox",
      "--case",
      "sample",
    ]);
    assert.match(stdout, new RegExp(`line ${lineOf(source)}: index 5 of a vector of 5\\n`));
  },
);

const CRASHES = [
  [
    "go",
    "a.go",
    /^index out of range \[3\] with length 3$/,
    `package main
func at(items []int, index int) int {
  return items[index] // HERE
}
func main() { println(at(make([]int, 3), 3)) }`,
  ],
  [
    "rustc",
    "a.rs",
    /the len is 0 but the index is 3$/,
    `fn main() {
  let items: Vec<u8> = std::env::args().skip(1).map(|_| 1).collect();
  println!("{}", items[3]); // HERE
}`,
  ],
  [
    "rustc",
    "thread.rs",
    /the len is 0 but the index is 3$/,
    `fn solve() {
  println!("{}", std::env::args().skip(1).collect::<Vec<_>>()[3]); // HERE
}
fn main() { std::thread::spawn(solve).join().unwrap(); }`,
  ],
  [
    "javac",
    "thread.java",
    /^ArithmeticException/,
    `class Main { public static void main(String[] words) {
  new Thread(() -> System.out.println(1 / words.length)).start(); // HERE
} }`,
  ],
  [
    "javac",
    "a.java",
    /^IndexOutOfBoundsException: Index 3 .* length 0$/,
    `class Main {
  static int first = new java.util.ArrayList<Integer>().get(3); // HERE
  public static void main(String[] words) {}
}`,
  ],
  [
    "kotlinc",
    "a.kt",
    /^NoSuchElementException/,
    `fun main() {
  println(listOf<Int>().first()) // HERE
}`,
  ],
  [
    "dotnet",
    "a.cs",
    /^IndexOutOfRangeException/,
    `class Program { static void Main() {
  var items = new int[int.Parse(Console.ReadLine())];
  Console.WriteLine(items[3]); // HERE
} }`,
  ],
  [
    "ruby",
    "a.rb",
    /^divided by 0/,
    `def share(total, count)
  total / count # HERE
end
puts share(gets.to_i, 0)`,
  ],
  [
    "python3",
    "a.py",
    /^IndexError/,
    `import heapq, random
def pick(items):
    return random.choice(items) # HERE
print(pick([]))`,
  ],
  [
    "deno",
    "a.ts",
    /^TypeError: Cannot read/,
    `type Row = number[];
const rows: Row[] = [];
console.log(rows[3][0]); // HERE`,
  ],
] as const;

for (const [tool, file, cause, source] of CRASHES) {
  Deno.test(needing(`a crash in ${file} names its line`, tool), async () => {
    using desk = deskWith(file, source);
    const [{ fault }] = (await desk.json(["./sum", file], CHECKED)).cases;
    assert.equal(fault.line, lineOf(source));
    assert.match(fault.cause, cause);
  });
}
