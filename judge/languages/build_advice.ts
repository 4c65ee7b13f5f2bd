/** Causes that a compiler's or runtime's own message leaves the user to guess. */
import type { Language } from "./built_in.ts";

const PASTED: [RegExp, string][] = [
  [/[“”„‘’]/, `a curly quote, as word processors and web pages write them. Type " or ' instead`],
  [/\u00a0/, "a no-break space, as web pages have them. Type a plain space instead"],
  [/[−–—]/, "a typographic dash. Type - instead"],
  [/[\u200b-\u200d\u2060]/, "a zero-width character. Delete it, or retype the line"],
];

const PYTHON_2: [RegExp, string][] = [
  [/Missing parentheses in call to 'print'/, "print(x) instead of print x"],
  [/name 'xrange' is not defined/, "range instead of xrange"],
  [/name 'raw_input' is not defined/, "input instead of raw_input"],
  [
    /name '(long|unicode|basestring)' is not defined/,
    "int instead of long, and str instead of unicode",
  ],
  [/name 'reduce' is not defined/, "from functools import reduce"],
  [
    /no attribute 'iter(items|keys|values)'/,
    "items(), keys() or values() instead of iteritems() and its kin",
  ],
  [/no attribute 'has_key'/, "key in table instead of table.has_key(key)"],
  [/no attribute 'maxint'/, "sys.maxsize instead of sys.maxint"],
  [
    /cannot import name 'gcd' from 'fractions'|'fractions' has no attribute 'gcd'/,
    "math.gcd instead of fractions.gcd",
  ],
];

const NOT_A_PROGRAM: [RegExp, string][] = [
  [
    /undefined reference to .main'|undefined symbol: _?main|"_main", referenced|`main` function not found|function main is undeclared/,
    "An attempt in this language is a whole program. Add a main function that reads standard " +
    "input and prints the answer; `start` writes one.",
  ],
  [/requires exactly one main package/, "A Go attempt is a whole program: write package main."],
];

export function adviceOnBuild(
  message: string,
  { text, language }: { text: string; language: Language },
): string | undefined {
  // Only lines that the compiler names, since such characters are fine in strings and comments.
  const lines = text.split("\n");
  for (const [, number] of message.matchAll(/(?:\w:|\bline )(\d+)/g)) {
    const found = PASTED.find(([pattern]) => pattern.test(lines[Number(number) - 1] ?? ""));
    if (found) return `Line ${number} has ${found[1]}.`;
  }
  if (
    language.id === "c" &&
    /^[ \t]*(using namespace|#include\s*<(\w+|bits\/stdc\+\+\.h)>)/m.test(text)
  ) {
    return "This is C++, and the file's name makes it C. End the name in .cpp.";
  }
  return NOT_A_PROGRAM.find(([pattern]) => pattern.test(message))?.[1] ??
    python2Advice(message, language);
}

/** A stack that overflows without a word shows as a segmentation fault, which the caller may know of. */
export function adviceOnRecursion(stderr: string, hasOverflowed = false): string | undefined {
  const overflow = /RecursionError|Maximum call stack|StackOverflowError|overflowed its stack/;
  if (!hasOverflowed && !overflow.test(stderr)) return undefined;
  const lines = stderr.match(/(?<=\.\w+(?:", line |(?:, <anonymous>)?:))\d+/g) ?? [];
  const [[line] = []] = [...Map.groupBy(lines, String).values()].sort((a, b) =>
    b.length - a.length
  );
  return `The recursion${line ? ` on line ${line}` : ""} went too deep. ` +
    "Check that it always reaches its base case.";
}

export function adviceOnCrash(stderr: string, language: Language | undefined): string | undefined {
  if (/NotCapable.*"\/dev\/stdout"/.test(stderr)) {
    return "Deno does not open /dev/stdout. Print with console.log, or write to process.stdout.";
  }
  const permission = stderr.match(/NotCapable: Requires (\w+) access/)?.[1];
  if (permission) {
    const scope = /read|write/.test(permission) ? " beyond their own and their scratch folder" : "";
    return `Attempts get no ${permission} access${scope}. ` +
      `To choose Deno's flags yourself, use --run "deno run -A FILE".`;
  }
  return adviceOnRecursion(stderr) ?? python2Advice(stderr, language);
}

function python2Advice(message: string, language: Language | undefined): string | undefined {
  if (language?.adapter !== "python") return undefined;
  const found = PYTHON_2.find(([pattern]) => pattern.test(message));
  return found && `This looks like Python 2, and the judge runs Python 3: write ${found[1]}.`;
}
