/** Reads the reports of gcc's and clang's sanitizers, and puts their causes in plain words. */
import type { Finding } from "../faults.ts";

/** A pattern for a report with its white space made single blanks, and the cause that it gives. */
type Wording = [pattern: RegExp, cause: string];

const UNDEFINED: Wording[] = [
  [/^signed integer overflow: (.*) cannot be represented in type '(.*?)'/, "$1 overflows $2"],
  [/^negation of (\S+) cannot be represented in type '(.*?)'/, "-($1) overflows $2"],
  [/^division of (\S+) by -1 cannot be represented in type '(.*?)'/, "$1 / -1 overflows $2"],
  [/^index (\S+) out of bounds for type '.*?\[(\d+)\]/, "index $1 of an array of $2"],
  [/^index (\S+) out of bounds/, "index $1, outside its array"],
  [/^shift exponent (\S+) is too large for (\d+)-bit/, "a shift by $1 of a number of $2 bits"],
  [/^shift exponent (\S+) is negative/, "a shift by $1"],
  [/null pointer of type/, "a null pointer is followed"],
  [/^execution reached the end of a value-returning/, "this function ends without a return"],
  [
    /^load of value \S+ which is not a valid value for type '(.*?)'/,
    "a $1 is read before it is set",
  ],
  [/^variable length array bound evaluates to non-positive value (\S+)/, "an array of size $1"],
  [/with insufficient space for an object/, "an access past the end of an array"],
];

const ABORTED: Wording[] = [
  [
    /out-of-bounds index (\S+), but container only holds (\d+) .*?type = std::(?:\w+::)*array\b/,
    "index $1 of an array of $2",
  ],
  [
    /out-of-bounds index (\S+), but container only holds (\d+) .*?type = std::(?:\w+::)*(\w+)/,
    "index $1 of a $3 of $2",
  ],
  [/basic_string.*Assertion '__pos <=? size\(\)' failed/, "an index outside a string"],
  [
    /std::(?:\w+::)*(\w+)<.*::(\w+)\(\).*Assertion '!(this->)?empty\(\)' failed/,
    "$2() of an empty $1",
  ],
  [
    /In function: .*?std::(?:\w+::)*(\w+)<[^:]*>::\s?(\w+)\(\).*an element in an empty container/,
    "$2() of an empty $1",
  ],
  [/Assertion '__n < (this->)?size\(\)' failed/, "an index outside a container"],
  [/an element in an empty container/, "an element of an empty container"],
  [/dereference a past-the-end iterator/, "end() is used as if it were an element"],
  [/a singular iterator/, "an iterator is used after its container has changed"],
  [/irreflexive requirements/, "a comparison says that an item comes before itself: use <, not <="],
  [/Error: (?:attempt to )?(.*?)\. Objects involved/, "the standard library refuses: $1"],
  [
    /_M_range_check: __n \(which is (\d+)\) >= .*?\(which is (\d+)\)/,
    "at($1) where the size is $2",
  ],
  [/throwing an instance of '(.*?)' what\(\): (.*?) AddressSanitizer/, "an uncaught $1: $2"],
  [/throwing an instance of '(.*?)'/, "an uncaught $1"],
  [/uncaught exception of type (.*?) AddressSanitizer/, "an uncaught $1"],
  [/Assertion `(.*?)' failed/, "assert($1) fails"],
  [/Assertion failed: \((.*?)\), function/, "assert($1) fails"],
  [/ssertion .* failed: (.*?) AddressSanitizer/, "the standard library refuses: $1"],
  [/Assertion '(.*?)' failed/, "the standard library requires $1"],
  [/\bABRT\b/, "abort() is called"],
];

const ADDRESS: Wording[] = [
  [/^stack-overflow/, "the stack is full: recursion too deep, or a local array too large"],
  [/^FPE/, "division by zero"],
  [/^SEGV.*points to the zero page/, "a null pointer is followed"],
  [/^(SEGV|BUS)/, "an access far outside any array"],
  [/^heap-use-after-free/, "memory is used after it was freed, or after its vector grew"],
  [/^stack-use-after/, "a local variable is used after its end"],
  [/^attempting double-free/, "memory is freed twice"],
  [/^(requested allocation size|allocator is out of|calloc param)/, "too much memory is asked for"],
  [/(?:to the right of|after) global variable '(\w+)'/, "an access past the end of $1"],
  [/(?:to the left of|before) global variable '(\w+)'/, "an access before the start of $1"],
  [/'(\w+)'[^']* <== Memory access .*?overflows/, "an access past the end of $1"],
  [/'(\w+)'[^']* <== Memory access .*?underflows/, "an access before the start of $1"],
  [/(?:to the right of|after) (\d+)-byte region/, "an access past the end of a block of $1 bytes"],
  [/(?:to the left of|before) (\d+)-byte region/, "an access before a block of $1 bytes"],
  [/buffer-(over|under)flow/, "an access outside an array"],
  [/^([\w-]+)/, "the address sanitizer reports $1"],
];

const REPORT = /^(.*): runtime error: (.*)|==\d+==ERROR: AddressSanitizer: /gm;
/** What an assertion printed stands this close before the report of its abort. */
const LAST_WORDS = 3000;

export function sanitizerFindings(stderr: string): Finding[] {
  return [...stderr.matchAll(REPORT)].map(({ 0: opening, 1: place, 2: message, index }) => {
    const report = stderr.slice(index + opening.length);
    if (message !== undefined) {
      const stack = report.match(/^(\n +#\d+ .*)*/)![0];
      return { cause: worded(message, UNDEFINED) ?? message, trace: place + stack, isFatal: false };
    }
    const cause = report.startsWith("ABRT")
      ? worded(`${stderr.slice(0, index).slice(-LAST_WORDS)} AddressSanitizer ABRT`, ABORTED)
      : worded(report, ADDRESS);
    const trace = report.match(/(\n +#\d+ .*)+/)?.[0] ?? "";
    const isDeep = report.startsWith("stack-overflow");
    return { cause: cause ?? "a crash", trace, isFatal: true, isDeep };
  });
}

function worded(report: string, wordings: Wording[]): string | undefined {
  const text = report.replace(/\s+/g, " ");
  for (const [pattern, cause] of wordings) {
    const found = text.match(pattern);
    if (found) return cause.replace(/\$(\d)/g, (_, group) => found[group]);
  }
}
