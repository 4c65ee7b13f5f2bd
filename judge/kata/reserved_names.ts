/** Command words, which no kata may take as its name. A test ties them to the list of commands. */
export const RESERVED_NAMES: readonly string[] =
  `all debug doctor fetch growth help hint history import
  list listen new plot practice score serve show start stress verify`.split(/\s+/);

/** Command words that came after users had named their katas. Each gives way to such a kata. */
export const YIELDING_WORDS: readonly string[] = ["roadmap", "export"];
