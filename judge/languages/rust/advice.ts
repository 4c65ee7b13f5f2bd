import { WHOLE_PROGRAM } from "../common/whole_program.ts";
import type { Advice } from "../language.ts";

export const advice: Advice = {
  onBuild: [
    [/`main` function not found/, WHOLE_PROGRAM],
    [
      /(?:duplicate definitions with name|the name) `(\w+)`(?: is defined multiple times|$)/m,
      "$1 is defined twice. Keep one, or rename the other.",
    ],
    [
      /implicitly returns `\(\)`/,
      "A function ends without a result. Add one as its last expression, with no semicolon.",
    ],
    [
      /(?:undeclared crate or module|unlinked crate|missing crate) `(rand|itertools|regex)`/,
      "The crate $1 is not there: an attempt has the standard library alone.",
    ],
  ],
  onCrash: [[/^(The judge cannot make this call: .*)/m, "$1"]],
  // `Any { .. }` is all that `join` can say of another thread's panic.
  crashTrace: /panicked at (?!.*\n?.*: Any \{ \.\. \})(?:'(.*)', |.*:\d+:\n(.*))/,
  deadThread: /^thread '.*panicked at /m,
  overflow: /overflowed its stack/,
  reading: /\bstdin\b/,
};
