/** For a compiled language whose attempt has no entry point. */
export const WHOLE_PROGRAM =
  "An attempt in this language is a whole program. Add a main function " +
  "that reads standard input and prints the answer; `start` writes one.";
