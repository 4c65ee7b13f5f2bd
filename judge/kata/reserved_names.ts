/** Command words, which no kata may take as its name. */
export const RESERVED_NAMES: readonly string[] = [
  ...["all", "debug", "doctor", "fetch", "growth", "help", "hint", "history", "import", "list"],
  ...["listen", "new", "plot", "practice", "score", "serve", "show", "start", "stress", "verify"],
];
