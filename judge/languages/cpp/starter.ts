import type { Field } from "../../signature/signature.ts";
import { C_RESERVED } from "../c/starter.ts";
import { nodeTypes, usedHelpers } from "../common/dialect.ts";
import { programStarter } from "../common/program_starter.ts";
import { typeSpeller } from "../common/type_speller.ts";
import type { Starter } from "../language.ts";

export const CPP_RESERVED = `${C_RESERVED} and catch class concept delete explicit export friend
  mutable namespace new not operator or private protected public requires template this throw try
  typename using virtual xor string vector`;

const typeOf = typeSpeller(
  { int: "int", long: "long long", float: "double", bool: "bool", string: "string", char: "char" },
  { list: (item) => `vector<${item}>`, node: (name) => `${name}*` },
);
const declared = ({ name, type }: Field): string => `${typeOf(type)} ${name}`;

const FORMATS: Record<string, string> = { bool: "boolalpha << ", float: "setprecision(17) << " };

const NODES = {
  linked: "struct ListNode {\n    int value = 0;\n    ListNode* next = nullptr;\n};",
  tree:
    "struct TreeNode {\n    int value = 0;\n    TreeNode *left = nullptr, *right = nullptr;\n};",
};

const HELPERS = {
  "read_one<[\\w ]+>": "template <class T> T read_one() { T value{}; cin >> value; return value; }",
  read_line: "string read_line() { string line; getline(cin >> ws, line); return line; }",
  more_on_line: `
bool more_on_line() {
    while (cin.peek() == ' ' || cin.peek() == '\\t') cin.get();
    return cin.peek() != '\\n' && cin.peek() != EOF;
}`,
  list_of: `
ListNode* list_of(const vector<int>& values) {
    ListNode* head = nullptr;
    for (size_t i = values.size(); i-- > 0;) head = new ListNode{values[i], head};
    return head;
}`,
  list_values: `
vector<int> list_values(ListNode* node) {
    vector<int> values;
    for (; node; node = node->next) values.push_back(node->value);
    return values;
}`,
  tree_of: `
TreeNode* tree_of(const vector<string>& words) {
    TreeNode* root = nullptr;
    vector<TreeNode**> places{&root};
    for (size_t i = 0; i < words.size(); i++) {
        if (words[i] == "null") continue;
        TreeNode* node = *places[i] = new TreeNode{stoi(words[i])};
        places.insert(places.end(), {&node->left, &node->right});
    }
    return root;
}`,
  tree_words: `
vector<string> tree_words(TreeNode* root) {
    vector<string> words;
    vector<TreeNode*> queue{root};
    for (size_t i = 0; i < queue.size(); i++) {
        words.push_back(queue[i] ? to_string(queue[i]->value) : "null");
        if (queue[i]) queue.insert(queue.end(), {queue[i]->left, queue[i]->right});
    }
    while (!words.empty() && words.back() == "null") words.pop_back();
    return words;
}`,
};

export const starter: Starter = programStarter({
  indent: "    ",
  reserved: `${CPP_RESERVED} cin cout ws size_t read_one ${Object.keys(HELPERS).join(" ")}`,
  read: {
    int: "read_one<int>()",
    long: "read_one<long long>()",
    float: "read_one<double>()",
    bool: 'read_one<string>() == "true"',
    string: "read_one<string>()",
    line: "read_line()",
    char: "read_one<char>()",
  },
  more: { line: "more_on_line()", rest: "(cin >> ws).peek() != EOF" },
  skipBlanks: "cin >> ws;",
  declare: (name, type, value) => `${declared({ name, type })} = ${value};`,
  readList: ({ name, type, index, count, more, item }) => [
    `${declared({ name, type })};`,
    more ? `while (${more}) {` : `for (int ${index} = 0; ${index} < ${count}; ${index}++) {`,
    [...item.code, `${name}.push_back(${item.value});`],
    "}",
  ],
  toNodes: { linked: (list) => `list_of(${list})`, tree: (list) => `tree_of(${list})` },
  fromNodes: { linked: (head) => `list_values(${head})`, tree: (root) => `tree_words(${root})` },
  print: (value, kind) => `cout << ${FORMATS[kind] ?? ""}${value};`,
  printText: (literal) => `cout << ${literal};`,
  each: (list, { index, between, body }) => [
    `for (size_t ${index} = 0; ${index} < ${list}.size(); ${index}++) {`,
    [...between ? [`if (${index} > 0) ${between}`] : [], ...body(`${list}[${index}]`)],
    "}",
  ],
  file: ({ parameters, returns, main, types }) => [
    "#include <bits/stdc++.h>",
    "using namespace std;",
    "",
    ...nodeTypes(NODES, types),
    `${typeOf(returns)} solution(${parameters.map(declared).join(", ")}) {`,
    ["return {};"],
    "}",
    "",
    "// The rest reads the input and prints the result.",
    "",
    ...usedHelpers(HELPERS, main),
    "int main() {",
    ["ios::sync_with_stdio(false);", ...main],
    "}",
  ],
  plain: `#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    // Read from cin, and print the answer to cout.
}`,
});
