import type { Type } from "../../signature/signature.ts";
import { type Dialect, nodeTypes, usedHelpers } from "../common/dialect.ts";
import { programStarter } from "../common/program_starter.ts";
import type { Starter } from "../language.ts";
import { BOXES, KEYWORDS, TYPES } from "./spelling.ts";

function typeOf(type: Type): string {
  return type.kind === "list" ? `${typeOf(type.of)}[]` : TYPES[type.kind];
}

function newArray(type: Type, count: string): string {
  return `new ${typeOf(type).replace("[]", `[${count}]`)}`;
}

function nothingOf(type: Type): string {
  if (type.kind === "list") return newArray(type, "0");
  if ("length" in type) return "null";
  return type.kind === "bool" ? "false" : typeOf(type) === "String" ? '""' : "0";
}

const NODES = {
  linked: `
static class ListNode {
    int value;
    ListNode next;

    ListNode(int value, ListNode next) { this.value = value; this.next = next; }
}`,
  tree: `
static class TreeNode {
    int value;
    TreeNode left, right;

    TreeNode(int value) { this.value = value; }
}`,
};

const HELPERS = {
  more: `
static boolean more() {
    while (at < input.length() && input.charAt(at) <= ' ') at++;
    return at < input.length();
}`,
  moreOnLine: `
static boolean moreOnLine() {
    while (input.charAt(at) == ' ' || input.charAt(at) == '\\t') at++;
    return input.charAt(at) != '\\n';
}`,
  readUntil: `
static String readUntil(String ends) {
    more();
    int start = at;
    while (ends.indexOf(input.charAt(at)) < 0) at++;
    return input.substring(start, at);
}`,
  readWord: `static String readWord() { return readUntil(" \\t\\n"); }`,
  readChar: `static char readChar() { return more() ? input.charAt(at++) : 0; }`,
  listOf: `
static ListNode listOf(int[] values) {
    ListNode head = null;
    for (int i = values.length - 1; i >= 0; i--) head = new ListNode(values[i], head);
    return head;
}`,
  listValues: `
static int[] listValues(ListNode node) {
    List<Integer> values = new ArrayList<>();
    for (; node != null; node = node.next) values.add(node.value);
    return values.stream().mapToInt(value -> value).toArray();
}`,
  treeOf: `
static TreeNode treeOf(String[] words) {
    TreeNode[] nodes = new TreeNode[2 * words.length + 1];
    for (int i = 0; i < words.length; i++) {
        if (!words[i].equals("null")) nodes[i] = new TreeNode(Integer.parseInt(words[i]));
    }
    int child = 1;
    for (TreeNode node : nodes) {
        if (node == null) continue;
        node.left = nodes[child++];
        node.right = nodes[child++];
    }
    return nodes[0];
}`,
  treeWords: `
static String[] treeWords(TreeNode root) {
    List<TreeNode> queue = new ArrayList<>(Collections.singletonList(root));
    int length = 0;
    for (int i = 0; i < queue.size(); i++) {
        if (queue.get(i) == null) continue;
        Collections.addAll(queue, queue.get(i).left, queue.get(i).right);
        length = i + 1;
    }
    String[] words = new String[length];
    Arrays.setAll(words, i -> queue.get(i) == null ? "null" : String.valueOf(queue.get(i).value));
    return words;
}`,
};

const dialect: Dialect = {
  indent: "    ",
  camelCase: true,
  reserved: `${KEYWORDS} args input output`,
  read: {
    int: "Integer.parseInt(readWord())",
    long: "Long.parseLong(readWord())",
    float: "Double.parseDouble(readWord())",
    bool: 'readWord().equals("true")',
    string: "readWord()",
    line: 'readUntil("\\n").trim()',
    char: "readChar()",
  },
  more: { line: "moreOnLine()", rest: "more()" },
  skipBlanks: "more();",
  declare: (name, type, value) => `${typeOf(type)} ${name} = ${value};`,
  readList({ name, type, index, count, more, item }) {
    const loop = `for (int ${index} = 0; ${index} < ${name}.length; ${index}++)`;
    const array = (length: string): string =>
      `${typeOf(type)} ${name} = ${newArray(type, length)};`;
    if (count) {
      return [array(count), `${loop} {`, [...item.code, `${name}[${index}] = ${item.value};`], "}"];
    }
    const read = `${name}Read`;
    return [
      `List<${BOXES[typeOf(type.of)] ?? typeOf(type.of)}> ${read} = new ArrayList<>();`,
      `while (${more}) {`,
      [...item.code, `${read}.add(${item.value});`],
      "}",
      array(`${read}.size()`),
      `${loop} ${name}[${index}] = ${read}.get(${index});`,
    ];
  },
  toNodes: { linked: (list) => `listOf(${list})`, tree: (list) => `treeOf(${list})` },
  fromNodes: { linked: (head) => `listValues(${head})`, tree: (root) => `treeWords(${root})` },
  print: (value) => `output.append(${value});`,
  printText: (literal) => `output.append(${literal});`,
  each: (list, { index, between, body }) => [
    `for (int ${index} = 0; ${index} < ${list}.length; ${index}++) {`,
    [...between ? [`if (${index} > 0) ${between}`] : [], ...body(`${list}[${index}]`)],
    "}",
  ],
  file: ({ parameters, returns, main, types }) => [
    "import java.util.*;",
    "",
    "public class Main {",
    [
      ...nodeTypes(NODES, types),
      `static ${typeOf(returns)} solution(${
        parameters.map(({ name, type }) => `${typeOf(type)} ${name}`).join(", ")
      }) {`,
      [`return ${nothingOf(returns)};`],
      "}",
      "",
      "// The rest reads the input and prints the result.",
      "",
      "static String input;",
      "static int at;",
      "",
      ...usedHelpers(HELPERS, main),
      "public static void main(String[] args) throws Exception {",
      [
        'input = new String(System.in.readAllBytes()).concat("\\n");',
        "StringBuilder output = new StringBuilder();",
        ...main,
        "System.out.print(output);",
      ],
      "}",
    ],
    "}",
  ],
  plain: `import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        // Read with input.readLine(), and print the answer to System.out.
    }
}`,
};

export const starter: Starter = programStarter(dialect);
