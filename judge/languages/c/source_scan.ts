/** What `scan` does alike for C and C++. */
import { codeOnly, opensStdin } from "../common/code_only.ts";
import type { Definition, Scan } from "../language.ts";
import type { Declarations } from "./declarations.ts";
import { SYNTAX } from "./syntax.ts";

// Untying `cin` is a habit of calls too.
const READING =
  /\b(scanf|getchar\w*|gets)\s*\(|\b(stdin|STDIN_FILENO)\b|\bcin\b(?!\s*\.\s*(tie|sync_with))|\bread\s*\(\s*0\b/;

/** The names in `#include "…"`. */
export function quotedIncludes(text: string): string[] {
  const code = codeOnly(text, SYNTAX);
  return Array.from(
    code.matchAll(/^[ \t]*#[ \t]*include[ \t]*"( *)"/gmd),
    ({ indices }) => text.slice(...indices![1]!),
  );
}

export function sourceScan(
  text: string,
  { declarations: { code, records }, definitions }: {
    declarations: Declarations;
    definitions: Definition[];
  },
): Scan {
  // A macro, a branch that the scan left out or a file of the user's may hold the `main`.
  const whole = codeOnly(text, SYNTAX);
  const hasMain = /\bmain\b/.test(whole);
  const macros = hasMain && whole.match(/^[ \t]*#[ \t]*define(?:\\\n|.)*/gm) || [];
  const mayIncludeMain = quotedIncludes(text).some((name) => !/(uthash|stdc\+\+)\.h$/.test(name));
  return {
    definitions: definitions.filter(({ name }) => name !== "main"),
    classes: [...new Set([...records.keys(), ...definitions.flatMap(({ owner }) => owner ?? [])])],
    readsInput: [code, ...macros].some((part) => READING.test(part)) ||
      (text.includes("/dev/") && opensStdin(text, SYNTAX)),
    hasEntryPoint: hasMain || mayIncludeMain,
  };
}
