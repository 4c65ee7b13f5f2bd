import { layOut, nodeTypes, usedHelpers } from "../common/dialect.ts";
import { programStarter } from "../common/program_starter.ts";
import { typeSpeller } from "../common/type_speller.ts";
import type { Starter } from "../language.ts";

const typeOf = typeSpeller(
  { int: "int", long: "int64", float: "float64", bool: "bool", string: "string", char: "byte" },
  { list: (item) => `[]${item}`, node: (name) => `*${name}` },
);

const NODES = {
  linked: "type ListNode struct {\n\tvalue int\n\tnext  *ListNode\n}",
  tree: "type TreeNode struct {\n\tvalue       int\n\tleft, right *TreeNode\n}",
};

const HELPERS = {
  more: `
func more() bool {
\tinput = strings.TrimLeft(input, " \\t\\n")
\treturn input != ""
}`,
  moreOnLine: `
func moreOnLine() bool {
\tinput = strings.TrimLeft(input, " \\t")
\treturn input != "" && input[0] != '\\n'
}`,
  readUntil: `
func readUntil(ends string) string {
\tmore()
\ttaken := input[:strings.IndexAny(input, ends)]
\tinput = input[len(taken):]
\treturn taken
}`,
  readWord: `func readWord() string { return readUntil(" \\t\\n") }`,
  readLong: `
func readLong() int64 {
\tvalue, _ := strconv.ParseInt(readWord(), 10, 64)
\treturn value
}`,
  readFloat: `
func readFloat() float64 {
\tvalue, _ := strconv.ParseFloat(readWord(), 64)
\treturn value
}`,
  readChar: `
func readChar() byte {
\tmore()
\tfirst := input[0]
\tinput = input[1:]
\treturn first
}`,
  listOf: `
func listOf(values []int) (head *ListNode) {
\tfor i := len(values) - 1; i >= 0; i-- {
\t\thead = &ListNode{values[i], head}
\t}
\treturn head
}`,
  listValues: `
func listValues(node *ListNode) (values []int) {
\tfor ; node != nil; node = node.next {
\t\tvalues = append(values, node.value)
\t}
\treturn values
}`,
  treeOf: `
func treeOf(words []string) (root *TreeNode) {
\tplaces := []**TreeNode{&root}
\tfor i, word := range words {
\t\tif value, err := strconv.Atoi(word); err == nil {
\t\t\tnode := &TreeNode{value: value}
\t\t\t*places[i] = node
\t\t\tplaces = append(places, &node.left, &node.right)
\t\t}
\t}
\treturn root
}`,
  treeWords: `
func treeWords(root *TreeNode) (words []string) {
\tlength := 0
\tfor queue := []*TreeNode{root}; len(queue) > 0; queue = queue[1:] {
\t\tif queue[0] == nil {
\t\t\twords = append(words, "null")
\t\t\tcontinue
\t\t}
\t\twords = append(words, strconv.Itoa(queue[0].value))
\t\tlength = len(words)
\t\tqueue = append(queue, queue[0].left, queue[0].right)
\t}
\treturn words[:length]
}`,
};

export const starter: Starter = programStarter({
  indent: "\t",
  camelCase: true,
  reserved:
    `break case chan const continue default defer else fallthrough for func go goto if import
    interface map package range return select struct switch type var append len int string byte bool
    nil fmt os io bufio input output data ${Object.keys(HELPERS).join(" ")}`,
  read: {
    int: "int(readLong())",
    long: "readLong()",
    float: "readFloat()",
    bool: 'readWord() == "true"',
    string: "readWord()",
    line: 'readUntil("\\n")',
    char: "readChar()",
  },
  more: { line: "moreOnLine()", rest: "more()" },
  skipBlanks: "more()",
  declare: (name, _, value) => `${name} := ${value}`,
  discard: (name) => `_ = ${name}`,
  readList: ({ name, type, index, count, more, item }) => [
    `var ${name} ${typeOf(type)}`,
    more ? `for ${more} {` : `for ${index} := 0; ${index} < ${count}; ${index}++ {`,
    [...item.code, `${name} = append(${name}, ${item.value})`],
    "}",
  ],
  toNodes: { linked: (list) => `listOf(${list})`, tree: (list) => `treeOf(${list})` },
  fromNodes: { linked: (head) => `listValues(${head})`, tree: (root) => `treeWords(${root})` },
  print: (value, kind) =>
    kind === "char" ? `output.WriteByte(${value})` : `fmt.Fprint(output, ${value})`,
  printText: (literal) => `fmt.Fprint(output, ${literal})`,
  each: (list, { index, between, body }) => [
    `for ${index} := range ${list} {`,
    [...between ? [`if ${index} > 0 {`, [between], "}"] : [], ...body(`${list}[${index}]`)],
    "}",
  ],
  file({ parameters, returns, main, types }) {
    const helpers = usedHelpers(HELPERS, main);
    const converts = layOut(helpers, "").includes("strconv.");
    const imports = ["bufio", "fmt", "io", "os", ...converts ? ["strconv"] : [], "strings"];
    const declared = parameters.map(({ name, type }) => `${name} ${typeOf(type)}`);
    return [
      "package main",
      "",
      "import (",
      imports.map((name) => `"${name}"`),
      ")",
      "",
      ...nodeTypes(NODES, types),
      `func solution(${declared.join(", ")}) ${typeOf(returns)} {`,
      [`var result ${typeOf(returns)}`, "return result"],
      "}",
      "",
      "// The rest reads the input and prints the result.",
      "",
      "var input string",
      "",
      ...helpers,
      "func main() {",
      [
        "data, _ := io.ReadAll(os.Stdin)",
        'input = string(data) + "\\n"',
        "output := bufio.NewWriter(os.Stdout)",
        "defer output.Flush()",
        ...main,
      ],
      "}",
    ];
  },
  plain: `package main

import (
\t"bufio"
\t"fmt"
\t"os"
)

func main() {
\tinput := bufio.NewReader(os.Stdin)
\tvar first string
\tfmt.Fscan(input, &first)
\t// Read on, and print the answer with fmt.Println.
}`,
});
