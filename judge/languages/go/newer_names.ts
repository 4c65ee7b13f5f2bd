/** Supplies the most used of what Go 1.21 added, where an older Go is installed. */
import { findTools } from "../../build/toolchain.ts";
import { runTool } from "../../process/child.ts";
import type { StageOptions } from "../language.ts";
import type { Outline } from "./outline.ts";

const PRELUDE = `package main
import judge_sort "sort"
var _ = judge_sort.Ints
type judge_ordered interface {
  ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
  ~float32 | ~float64 | ~string
}`;

const extreme = (beats: string): string =>
  `[T judge_ordered](best T, s ...T) T { for _, x := range s { if x ${beats} best { best = x } }; return best }`;
const extremeOf = (beats: string): string =>
  `[T judge_ordered](s []T) T { best := s[0]; for _, x := range s { if x ${beats} best { best = x } }; return best }`;

/** What follows each function's name. */
const FUNCTIONS = new Map(Object.entries({
  min: extreme("<"),
  max: extreme(">"),
  "slices.Min": extremeOf("<"),
  "slices.Max": extremeOf(">"),
  "slices.Sort":
    "[T judge_ordered](s []T) { judge_sort.Slice(s, func(i, j int) bool { return s[i] < s[j] }) }",
  "slices.SortFunc":
    "[T interface{}](s []T, order func(a, b T) int) { judge_sort.Slice(s, func(i, j int) bool { return order(s[i], s[j]) < 0 }) }",
  "slices.Reverse":
    "[T interface{}](s []T) { for i, j := 0, len(s)-1; i < j; i, j = i+1, j-1 { s[i], s[j] = s[j], s[i] } }",
  "slices.Contains":
    "[T comparable](s []T, v T) bool { for _, x := range s { if x == v { return true } }; return false }",
  "slices.Index":
    "[T comparable](s []T, v T) int { for i, x := range s { if x == v { return i } }; return -1 }",
  "slices.Equal":
    "[T comparable](a, b []T) bool { if len(a) != len(b) { return false }; for i := range a { if a[i] != b[i] { return false } }; return true }",
  "slices.Clone": "[S ~[]T, T interface{}](s S) S { return append(s[:0:0], s...) }",
  "cmp.Compare":
    "[T judge_ordered](a, b T) int { if a < b { return -1 }; if a > b { return 1 }; return 0 }",
}));

export interface Supplied {
  /** The source, in which `slices.Sort` has become `slices_Sort`. */
  text: string;
  /** A file that defines the functions. */
  definitions: string;
}

export async function withNewerNames(
  text: string,
  { outline: { code, names, imports }, isCall, ...options }:
    & { outline: Outline; isCall: boolean }
    & StageOptions,
): Promise<Supplied | undefined> {
  const packages = imports.filter(({ name, path }) => name === path && /^(slices|cmp)$/.test(path));
  // Only a call gets a package without importing it. In a program, that name is a variable.
  const isFree = (name: string): boolean =>
    packages.some(({ path }) => path === name) ||
    (!names.has(name) && (isCall || FUNCTIONS.has(name)));
  const uses = [...code.matchAll(/(?<![\w.])(?:(min|max)(?=\s*\()|(slices|cmp)\.[A-Z]\w*)/g)]
    .filter(([, builtIn, qualifier]) => isFree(builtIn ?? qualifier));
  // If one of a package's functions is missing here, the compiler is left to say so.
  const isWhole = uses.every(([name]) => FUNCTIONS.has(name));
  const supplied = uses.filter(([, builtIn]) => builtIn || isWhole);
  if (supplied.length === 0 || !await lacksThem(options)) return undefined;
  const characters = text.split("");
  for (const { index, 2: qualifier } of supplied) {
    if (qualifier) characters[index + qualifier.length] = "_";
  }
  for (const { at, code } of isWhole ? packages : []) {
    // An import of `unsafe` for no name is allowed wherever this one stood, and costs nothing.
    characters.fill("", at, at + code.length)[at] = '_ "unsafe"';
  }
  const functions = [...new Set(supplied.map(([name]) => name))]
    .map((name) => `func ${name.replace(".", "_")}${FUNCTIONS.get(name)}`);
  return { text: characters.join(""), definitions: [PRELUDE, ...functions].join("\n") };
}

/** Before 1.18 there are no generics to supply them with. */
async function lacksThem({ language, context }: StageOptions): Promise<boolean> {
  const go = (await findTools(language, context)).get("go");
  // In a module's folder, Go may answer for the version that the module asks for.
  const answer = go && await runTool([go.path, "version"], { context, cwd: "/" });
  return /\bgo1\.(18|19|20)\b/.test(answer?.stdout ?? "");
}
