/** Causes that a compiler's or runtime's own message leaves the user to guess. */
import type { Language } from "./languages.ts";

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
  return python2Advice(message, language);
}

export function adviceOnCrash(stderr: string, language: Language | undefined): string | undefined {
  if (/RecursionError|Maximum call stack|StackOverflowError|overflowed its stack/.test(stderr)) {
    return "The recursion went too deep. Check that it always reaches its base case.";
  }
  const permission = stderr.match(/NotCapable: Requires (\w+) access/)?.[1];
  if (permission) {
    return `Attempts get no ${permission} access beyond their input and scratch folder. ` +
      `To choose Deno's flags yourself, use --run "deno run -A FILE".`;
  }
  return python2Advice(stderr, language);
}

function python2Advice(message: string, language: Language | undefined): string | undefined {
  if (language?.adapter !== "python") return undefined;
  const found = PYTHON_2.find(([pattern]) => pattern.test(message));
  return found && `This looks like Python 2, and the judge runs Python 3: write ${found[1]}.`;
}
