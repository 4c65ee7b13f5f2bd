/** Small random attempts that lean on their process, and return what they saw of it. */
import type { Random } from "../../judge/mod.ts";

/** What stands before the function, and what the function does. `seen` is a list that it returns. */
type Habit = [top: string, body: string];

const GLOBALS = Object.getOwnPropertyNames(globalThis).filter((name) => /^\w+$/.test(name));
const BUILT_INS = ["Object", "Error", "Symbol", "Math", "Intl", "Array", "Promise", "Date", "JSON"];
const VARIABLES = ["closed", "name", "location", "self", "close", "event", "length", "open", "top"];

function scriptHabits(random: Random, id: string): Habit[] {
  const [global, builtIn, variable] = [GLOBALS, BUILT_INS, VARIABLES].map((all) =>
    random.pick(all)
  );
  return [
    ["", `seen.push(typeof ${global});`],
    ["", `try { ${variable} = a; seen.push(${variable} === a); } catch { seen.push("no"); }`],
    ["", `${variable} = [a]; seen.push(${variable}[0]);`],
    ["", `try { seen.push(structuredClone(a)); } catch { seen.push("absent"); }`],
    ["", `seen.push(Object.getOwnPropertyNames(${builtIn}).includes("metadata"));`],
    ["", `{ const map = {}; map["__proto__"] = [a]; seen.push(Object.keys(map), map[0]); }`],
    ["", `seen.push((function () { return typeof this; })());`],
    [`const ${id} = typeof this;`, `seen.push(${id});`],
    [`let ${id} = 0;`, `seen.push(++${id});`],
    [`const ${id} = new Map();`, `seen.push(${id}.set(a, b).size);`],
    ["", `seen.push(${builtIn}.${id} = (${builtIn}.${id} ?? 0) + 1);`],
    ["", `seen.push(Array.prototype.${id} = ([].${id} ?? 0) + 1);`],
    ["", `seen.push(ListNode.prototype.${id} = (new ListNode().${id} ?? 0) + 1);`],
    ["", `seen.push(console.log.${id} = (console.log.${id} ?? 0) + 1);`],
    ["", `return Array.fromAsync([a]).then((all) => [...seen, ...all]);`],
    ["", `return { then: (resolve) => resolve(seen) };`],
    ["", `if (a === 2) return new Promise(() => {});`],
    ["", `if (a === 2) Promise.reject(new Error("nobody listens"));`],
    ["", `Promise.resolve().then(() => {}).then(() => console.log("later", a));`],
    ["", `setTimeout(() => { throw new Error("later"); });`],
    ["", `return import("node:path").then(() => seen, () => "refused");`],
    ["", `console.log("%d and", a, [b], new Map([[a, { b }]]), new Set("x"), new ListNode(a));`],
    ["", `seen.push(Object.keys(new TreeNode(a)), new ListNode(a).val, new ListNode(b).value);`],
    ["", `seen.push(typeof Node, Object.getPrototypeOf(TreeNode).${id} ??= a);`],
    ["", `console.error(a); console.table([a]);`],
    ["", `if (a === 2) throw new RangeError("two");`],
    ["", `try { null.x; } catch (error) { seen.push(error instanceof TypeError, error.message); }`],
    ["", `seen.push(new Error().stack.includes("attempt"));`],
    ["", `seen.push(eval("typeof Deno"), new Function("return typeof process")());`],
  ];
}

function moduleHabits(id: string): Habit[] {
  return [
    [`export const ${id} = await Promise.resolve(4);`, `seen.push(${id});`],
    [`export default function ${id}() { return 5; }`, `seen.push(${id}());`],
    [`import { listOf as ${id} } from "@judge";`, `seen.push(${id}([a]) instanceof ListNode);`],
    ["export {};", `seen.push(import.meta.url.includes("attempt"));`],
  ];
}

function typeScriptHabits(id: string): Habit[] {
  return [
    [`namespace ${id} { export const START = 3; }`, `seen.push(${id}.START);`],
    [`const enum ${id} { Low, High }`, `seen.push(${id}.High);`],
    [
      `class ${id} { late!: number; constructor(public x: number) {} }`,
      `seen.push(Object.keys(new ${id}(a)));`,
    ],
    [`declare const ${id}: number;`, `seen.push(typeof ${id});`],
  ];
}

function pythonHabits(id: string): Habit[] {
  return [
    [`${id} = []`, `${id}.append(a); seen.append(len(${id}))`],
    ["import builtins", `builtins.${id} = getattr(builtins, "${id}", 0) + 1; seen.append(${id})`],
    [
      "import functools\n@functools.cache\ndef f(x): return x",
      "f(a); seen.append(f.cache_info().currsize)",
    ],
    ["import sys", "seen.append(sys.stdout.seekable()); seen.append(sys.stdout.encoding)"],
    ["import sys", "seen.append('random' in sys.modules); import random"],
    ["import os", `seen.append(len(os.listdir())); open("${id}", "w").close()`],
    ["import gc", "seen.append(gc.isenabled()); gc.disable()"],
    ["import atexit", "atexit.register(print, 'at the end')"],
    ["", "seen.append(hash('text')); seen.append(__name__)"],
    ["", "print(a, end='')"],
    ["", "seen.append(deque.__name__); math.e += 1; seen.append(math.e)"],
    ["", "assert a != 2"],
    ["", "a == 2 and exit(0)"],
  ];
}

/** Ways for a program to get `text`, usual and unusual. */
const READINGS: Habit[] = [
  ['import { readFileSync } from "node:fs";', 'readFileSync(0, "utf8")'],
  ['import fs from "fs";', 'fs.readFileSync("/dev/stdin").toString()'],
  ['import * as fs from "node:fs";', 'fs.readFileSync(0, "utf-8")'],
  ['const fs = require("fs");', 'fs.readFileSync(0, "utf8")'],
  ["export {};", "await new Response(Deno.stdin.readable).text()"],
  ['const fs = require("fs");', 'fs.readFileSync(0, "utf8") + fs.readFileSync(0, "utf8")'],
  ['const fs = require("fs");', 'fs.readFileSync(0).toString("hex")'],
  ['const fs = require("fs");', "typeof fs.writeSync + require.main + fs.readFileSync(0)"],
];

export function randomAttempt(random: Random): { extension: string; source: string } {
  const extension = random.pick(["js", "js", "ts", "ts", "py"]);
  const habitsCalled = (id: string): Habit[] => {
    if (extension === "py") return pythonHabits(id);
    const typed = extension === "ts" ? typeScriptHabits(id) : [];
    return [...scriptHabits(random, id), ...moduleHabits(id), ...typed];
  };
  const habits = ["one", "two", "three"].slice(random.int(0, 2))
    .map((id) => random.pick(habitsCalled(id)));
  const [top, body] = [0, 1].map((part) => habits.map((habit) => habit[part]));
  if (extension !== "py" && random.chance(0.35)) {
    const [imported, reading] = random.pick(READINGS);
    const program = [
      `const text = ${reading};`,
      'const [a, b] = text.split(" ").map(Number);',
      `console.log(text, (() => { const seen = []; ${body.join("\n")}\nreturn seen; })());`,
    ];
    return { extension, source: [imported, ...top, ...program].join("\n") };
  }
  // Under any other name than `solution`, it gets the customary node classes.
  const name = random.pick(["solution", "add"]);
  const definition = extension === "py"
    ? [`def ${name}(a, b):`, ...["seen = []", ...body, "return seen"].map((line) => `  ${line}`)]
    : [`function ${name}(a, b) {`, "const seen = [];", ...body, "return seen;", "}"];
  return { extension, source: [...top, ...definition].join("\n") };
}
