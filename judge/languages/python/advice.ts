import type { Advice, Tip } from "../language.ts";

const PYTHON_2: Tip[] = [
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

const TO_PYTHON_3 = PYTHON_2.map(([pattern, instead]): Tip => [
  pattern,
  `This looks like Python 2, and the judge runs Python 3: write ${instead}.`,
]);

export const advice: Advice = {
  onBuild: TO_PYTHON_3,
  crashTrace: /^(?:\w+\.)*([A-Z]\w*(?:Error|Exception|Iteration)\b.*)/,
  onCrash: [...TO_PYTHON_3, [
    /name '(Sorted(Key)?(List|Dict|Set)|sortedcontainers)' is not defined|No module named 'sortedcontainers'/,
    "That needs sortedcontainers: python3 -m pip install sortedcontainers. A program must import it too.",
  ]],
  overflow: /RecursionError/,
  wasProgram: /EOFError/,
  deadThread: /^Exception in thread /m,
};
