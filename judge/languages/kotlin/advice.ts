import { JVM_ADVICE } from "../java/advice.ts";
import type { Advice } from "../language.ts";

export const advice: Advice = {
  ...JVM_ADVICE,
  onBuild: [
    [
      /redeclaration:\s+(?:\w+ )*?class (\w+)/,
      "The class $1 is defined twice. Keep one, or rename the other.",
    ],
    [/conflicting overloads/, "A function is defined twice. Keep one, or rename the other."],
    [/missing return statement/, "A function can reach its end without a result. Add a return."],
  ],
  onCrash: [
    ...JVM_ADVICE.onCrash!,
    [
      /Parameter specified as non-null is null: .*parameter (\w+)/,
      "The parameter $1 can be null, as an empty list or tree is. Put a ? after its type.",
    ],
    [
      /Main method is not static|Main method not found/,
      "Make main a top-level function, or mark it @JvmStatic.",
    ],
  ],
};
