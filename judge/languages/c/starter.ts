import type { Type } from "../../signature/signature.ts";
import { nodeTypes, usedHelpers } from "../common/dialect.ts";
import { programStarter } from "../common/program_starter.ts";
import { typeSpeller } from "../common/type_speller.ts";
import type { Starter } from "../language.ts";

/** A list is a struct that is named after its items, as in `IntListList`. */
const titleOf = typeSpeller(
  { int: "Int", long: "Long", float: "Double", bool: "Bool", string: "String", char: "Char" },
  { list: (item) => `${item}List`, node: (name) => name === "ListNode" ? "Linked" : "Tree" },
);
const TYPES = {
  int: "int",
  long: "long long",
  float: "double",
  bool: "bool",
  string: "char *",
  line: "char *",
  char: "char",
  linked: "ListNode *",
  tree: "TreeNode *",
};
const FORMATS = { int: "%d", long: "%lld", float: "%.17g", string: "%s", line: "%s", char: "%c" };

export const C_RESERVED =
  `auto bool break case char const continue default do double else enum extern
  false float for goto if inline int long main register restrict return short signed sizeof static
  struct switch true typedef union unix linux unsigned void volatile while asm errno stdin stdout
  stderr printf fputs`;

function declared(name: string, type: Type): string {
  return `${type.kind === "list" ? titleOf(type) : TYPES[type.kind]} ${name}`.replace("* ", "*");
}

function nothingOf(type: Type): string {
  if ("length" in type) return type.kind === "list" ? "{0}" : "NULL";
  return type.kind === "string" || type.kind === "line" ? '""' : "0";
}

const PUSH = `// Appends to a list that began as {0}.
#define PUSH(list, item) \\
    do { \\
        if (((list).length & ((list).length - 1)) == 0) \\
            (list).items = realloc((list).items, (2 * (list).length + 1) * sizeof *(list).items); \\
        (list).items[(list).length] = (item); \\
        (list).length++; \\
    } while (0)
`;

const NODES = {
  linked: "typedef struct ListNode { int value; struct ListNode *next; } ListNode;",
  tree: "typedef struct TreeNode { int value; struct TreeNode *left, *right; } TreeNode;",
};

const HELPERS = {
  more: `static bool more(void) { return scanf(" ") != EOF && ungetc(getchar(), stdin) != EOF; }`,
  more_on_line: `
static bool more_on_line(void) {
    int c;
    while ((c = getchar()) == ' ' || c == '\\t') {}
    return ungetc(c, stdin) != EOF && c != '\\n';
}`,
  read_until: `
static char *read_until(const char *ends) {
    size_t length = 0, room = 16;
    char *text = malloc(room);
    int c;
    for (more(); (c = getchar()) != EOF && !strchr(ends, c); text[length++] = c) {
        if (length + 2 > room) text = realloc(text, room *= 2);
    }
    ungetc(c, stdin);
    text[length] = 0;
    return text;
}`,
  read_word: `static char *read_word(void) { return read_until(" \\t\\n"); }`,
  read_long:
    `static long long read_long(void) { long long x; return scanf("%lld", &x) == 1 ? x : 0; }`,
  read_double:
    `static double read_double(void) { double x; return scanf("%lf", &x) == 1 ? x : 0; }`,
  read_char: `static char read_char(void) { return more() ? getchar() : 0; }`,
  list_of: `
static ListNode *list_of(IntList values) {
    ListNode *head = NULL;
    for (int i = values.length - 1; i >= 0; i--) {
        ListNode *node = malloc(sizeof *node);
        *node = (ListNode){values.items[i], head};
        head = node;
    }
    return head;
}`,
  list_values: `
static IntList list_values(ListNode *node) {
    IntList values = {0};
    for (; node; node = node->next) PUSH(values, node->value);
    return values;
}`,
  tree_of: `
static TreeNode *tree_of(StringList words) {
    TreeNode *root = NULL;
    struct { TreeNode ***items; int length; } places = {0};
    PUSH(places, &root);
    for (int i = 0; i < words.length; i++) {
        if (strcmp(words.items[i], "null") == 0) continue;
        TreeNode *node = *places.items[i] = calloc(1, sizeof *node);
        node->value = atoi(words.items[i]);
        PUSH(places, &node->left);
        PUSH(places, &node->right);
    }
    return root;
}`,
  tree_words: `
static StringList tree_words(TreeNode *root) {
    StringList words = {0};
    struct { TreeNode **items; int length; } queue = {0};
    PUSH(queue, root);
    for (int i = 0; i < queue.length; i++) {
        TreeNode *node = queue.items[i];
        PUSH(words, node ? malloc(12) : "null");
        if (!node) continue;
        sprintf(words.items[i], "%d", node->value);
        PUSH(queue, node->left);
        PUSH(queue, node->right);
    }
    while (words.length > 0 && !queue.items[words.length - 1]) words.length--;
    return words;
}`,
};

export const starter: Starter = programStarter({
  indent: "    ",
  reserved: `${C_RESERVED} realloc strcmp ${Object.keys(HELPERS).join(" ")}`,
  read: {
    int: "read_long()",
    long: "read_long()",
    float: "read_double()",
    bool: "read_word()[0] == 't'",
    string: "read_word()",
    line: 'read_until("\\n")',
    char: "read_char()",
  },
  more: { line: "more_on_line()", rest: "more()" },
  skipBlanks: "more();",
  declare: (name, type, value) => `${declared(name, type)} = ${value};`,
  readList: ({ name, type, index, count, more, item }) => [
    `${declared(name, type)} = {0};`,
    more ? `while (${more}) {` : `for (int ${index} = 0; ${index} < ${count}; ${index}++) {`,
    [...item.code, `PUSH(${name}, ${item.value});`],
    "}",
  ],
  toNodes: { linked: (list) => `list_of(${list})`, tree: (list) => `tree_of(${list})` },
  fromNodes: { linked: (head) => `list_values(${head})`, tree: (root) => `tree_words(${root})` },
  print: (value, kind) =>
    kind === "bool"
      ? `printf("%s", ${value} ? "true" : "false");`
      : `printf("${FORMATS[kind]}", ${value});`,
  printText: (literal) => `printf(${literal});`,
  each: (list, { index, between, body }) => [
    `for (int ${index} = 0; ${index} < ${list}.length; ${index}++) {`,
    [...between ? [`if (${index} > 0) ${between}`] : [], ...body(`${list}.items[${index}]`)],
    "}",
  ],
  file({ parameters, returns, main, types }) {
    const lists = types.filter((type) => type.kind === "list").toReversed()
      .map((type) =>
        `typedef struct { ${declared("*items", type.of)}; int length; } ${titleOf(type)};`
      );
    const parameterList = parameters.map(({ name, type }) => declared(name, type)).join(", ");
    return [
      ...["stdbool", "stdio", "stdlib", "string"].map((header) => `#include <${header}.h>`),
      "",
      ...nodeTypes(NODES, types),
      ...lists.length > 0 ? [...new Set(lists), "", PUSH] : [],
      `${declared("solution", returns)}(${parameterList}) {`,
      [`${declared("result", returns)} = ${nothingOf(returns)};`, "return result;"],
      "}",
      "",
      "// The rest reads the input and prints the result.",
      "",
      ...usedHelpers(HELPERS, main),
      "int main(void) {",
      main,
      "}",
    ];
  },
  plain: `#include <stdio.h>

int main(void) {
    // Read with scanf, and print the answer with printf.
    return 0;
}`,
});
