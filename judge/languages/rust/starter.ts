import type { Field } from "../../signature/signature.ts";
import { nodeTypes, usedHelpers } from "../common/dialect.ts";
import { programStarter } from "../common/program_starter.ts";
import { typeSpeller } from "../common/type_speller.ts";
import type { Starter } from "../language.ts";
import { KEYWORDS } from "./calls.ts";

const typeOf = typeSpeller(
  { int: "i32", long: "i64", float: "f64", bool: "bool", string: "String", char: "char" },
  { list: (item) => `Vec<${item}>`, node: (name) => `Option<Box<${name}>>` },
);
const declared = ({ name, type }: Field): string => `${name}: ${typeOf(type)}`;

const NODES = {
  linked: "struct ListNode {\n    value: i32,\n    next: Option<Box<ListNode>>,\n}",
  tree:
    "struct TreeNode {\n    value: i32,\n    left: Option<Box<TreeNode>>,\n    right: Option<Box<TreeNode>>,\n}",
};

const HELPERS = {
  read_until: `
fn read_until<'a>(input: &mut &'a str, ends: &[char]) -> &'a str {
    let text = input.trim_start();
    let (taken, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
    *input = rest;
    taken
}`,
  read_one: `
fn read_one<T: std::str::FromStr>(input: &mut &str) -> T {
    read_until(input, &[' ', '\\t', '\\n']).parse().ok().expect("unexpected input")
}`,
  read_char: `
fn read_char(input: &mut &str) -> char {
    let mut characters = input.trim_start().chars();
    let first = characters.next().expect("unexpected end of input");
    *input = characters.as_str();
    first
}`,
  more_on_line: `
fn more_on_line(input: &str) -> bool {
    input.chars().find(|&c| c != ' ' && c != '\\t').map_or(false, |c| c != '\\n')
}`,
  list_of: `
fn list_of(values: Vec<i32>) -> Option<Box<ListNode>> {
    values.into_iter().rev().fold(None, |next, value| Some(Box::new(ListNode { value, next })))
}`,
  list_values: `
fn list_values(head: &Option<Box<ListNode>>) -> Vec<i32> {
    std::iter::successors(head.as_ref(), |node| node.next.as_ref()).map(|node| node.value).collect()
}`,
  tree_of: `
fn tree_of(words: Vec<String>) -> Option<Box<TreeNode>> {
    let mut root = None;
    let mut places = std::collections::VecDeque::from([&mut root]);
    for word in words {
        let place = places.pop_front().expect("a node with no parent");
        if let Ok(value) = word.parse() {
            let node = &mut **place.insert(Box::new(TreeNode { value, left: None, right: None }));
            places.extend([&mut node.left, &mut node.right]);
        }
    }
    root
}`,
  tree_words: `
fn tree_words(root: &Option<Box<TreeNode>>) -> Vec<String> {
    let mut words = Vec::new();
    let mut queue = std::collections::VecDeque::from([root]);
    while let Some(place) = queue.pop_front() {
        words.push(place.as_ref().map_or("null".to_string(), |node| node.value.to_string()));
        queue.extend(place.iter().flat_map(|node| [&node.left, &node.right]));
    }
    words.truncate(words.iter().rposition(|word| word != "null").map_or(0, |last| last + 1));
    words
}`,
};

const READ_ONE = "read_one(&mut input)";

export const starter: Starter = programStarter({
  indent: "    ",
  reserved: `${KEYWORDS} input output ${Object.keys(HELPERS).join(" ")}`,
  read: {
    int: READ_ONE,
    long: READ_ONE,
    float: READ_ONE,
    bool: READ_ONE,
    string: READ_ONE,
    line: "read_until(&mut input, &['\\n']).trim_end().to_string()",
    char: "read_char(&mut input)",
  },
  more: { line: "more_on_line(input)", rest: "!input.trim_start().is_empty()" },
  skipBlanks: "input = input.trim_start();",
  declare: (name, type, value) => `let ${declared({ name, type })} = ${value};`,
  readList: ({ name, type, count, more, item }) => [
    `let mut ${declared({ name, type })} = Vec::new();`,
    more ? `while ${more} {` : `for _ in 0..${count} {`,
    [...item.code, `${name}.push(${item.value});`],
    "}",
  ],
  toNodes: { linked: (list) => `list_of(${list})`, tree: (list) => `tree_of(${list})` },
  fromNodes: { linked: (head) => `list_values(&${head})`, tree: (root) => `tree_words(&${root})` },
  print: (value) => `output += &${value}.to_string();`,
  printText: (literal) => `output += ${literal};`,
  each: (list, { index, between, body }) => [
    `for ${index} in 0..${list}.len() {`,
    [...between ? [`if ${index} > 0 {`, [between], "}"] : [], ...body(`${list}[${index}]`)],
    "}",
  ],
  file: ({ parameters, returns, main, types }) => [
    ...nodeTypes(NODES, types),
    `fn solution(${parameters.map(declared).join(", ")}) -> ${typeOf(returns)} {`,
    ["Default::default()"],
    "}",
    "",
    "// The rest reads the input and prints the result.",
    "",
    ...usedHelpers(HELPERS, main),
    "fn main() {",
    [
      "let mut input = String::new();",
      "std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();",
      "let mut input = input.as_str();",
      "let mut output = String::new();",
      ...main,
      'print!("{}", output);',
    ],
    "}",
  ],
  plain: `fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    // Read on, and print the answer with println!.
}`,
});
