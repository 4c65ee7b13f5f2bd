import type { Advice } from "../language.ts";

/** For every language of the JVM. */
export const JVM_ADVICE: Advice = {
  crashTrace: /^(?:Exception in thread ".*?"|Caused by:) (?:[\w$]+\.)*(.*)/,
  overflow: /StackOverflowError/,
  onCrash: [[
    /^The judge cannot call your code/m,
    "Change the parameters to fit: `start` shows how.",
  ]],
  deadThread: /^Exception in thread /m,
};

export const advice: Advice = {
  ...JVM_ADVICE,
  onBuild: [
    [/duplicate class: (\w+)/, "The class $1 is defined twice. Keep one, or rename the other."],
    [
      /method (\w+)\(.* is already defined/,
      "The method $1 is defined twice. Keep one, or rename the other.",
    ],
    [/missing return statement/, "A method can reach its end without a result. Add a return."],
  ],
};
