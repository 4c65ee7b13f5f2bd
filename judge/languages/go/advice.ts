import { WHOLE_PROGRAM } from "../common/whole_program.ts";
import type { Advice } from "../language.ts";

export const advice: Advice = {
  onBuild: [
    [/function main is undeclared/, WHOLE_PROGRAM],
    [/requires exactly one main package/, "To make it a whole program, write package main."],
    [/: missing return/, "A function can reach its end without a result. Add a return."],
    [/: (\w+) redeclared in this block/, "$1 is defined twice. Keep one, or rename the other."],
    [
      /(?:package|undefined:|find package) "?(slices|maps|cmp|clear)\b/,
      "This use of $1 needs Go 1.21 or later. Install a newer Go, or write it as a loop.",
    ],
    [
      /cannot range over .*\bint\b[\w ]*\)$/m,
      "A range over an integer needs Go 1.22 or later. Write for i := 0; i < n; i++.",
    ],
  ],
  onCrash: [[/^(The judge cannot make this call: .*)/m, "$1"]],
  crashTrace: /^(?:panic: (?:runtime error: )?|fatal error: )(.*)/,
  overflow: /goroutine stack exceeds/,
  reading: /\b(Stdin|Scan(f|ln)?)\b/,
};
