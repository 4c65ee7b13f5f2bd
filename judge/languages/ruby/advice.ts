import type { Advice } from "../language.ts";

export const advice: Advice = {
  onBuild: [[
    /unexpected end-of-input, expecting [`']end'|expected an `end`/,
    "An end is missing, perhaps well before that line. Ruby writes elsif, not else if, and has no ++.",
  ]],
  onCrash: [
    [
      /uninitialized constant (?:\w+::)*(Containers|Algorithms|M(?:in|ax)Heap|PriorityQueue)\b/,
      '$1 is not part of Ruby. Run gem install algorithms, and add require "algorithms".',
    ],
    [/uninitialized constant (?:\w+::)*Set\b|method [`']to_set'/, 'Add require "set".'],
    [
      /cannot load such file -- ([\w-]+) /,
      "The library $1 is not installed. Install it with gem install.",
    ],
    [
      /undefined local variable or method [`'][“”‘’]/,
      `The file has a curly quote, as word processors and web pages write them. Type " or ' instead.`,
    ],
  ],
  crashTrace: /^\S.*?:\d+:in [`'].*?': (.*)/,
  overflow: /SystemStackError/,
  deadThread: /terminated with exception/,
};
