import type { Reader } from "./reader.ts";

/** What `interact.ts` receives. It returns to accept, and throws a `Rejection` to refuse. */
export interface InteractArgs {
  /** The case's input, which the program never sees. */
  input: string;
  /** Gives the program one line: these words, parted by spaces. */
  send(...words: (string | number)[]): void;
  /** Waits for the program's next line that is not blank. Refuses a program that has ended. */
  receive(): Reader;
}
