import type { Advice } from "../language.ts";

export const advice: Advice = {
  onBuild: [
    [
      /CS1056: Unexpected character '(.)'/u,
      "The character $1 may have been pasted from a web page or a word processor. Retype it.",
    ],
    [/CS0161: '(.+?)\(/, "A path through $1 returns nothing. End every path with a return."],
    [
      /CS0101: .* definition for '(\w+)'/,
      "$1 is defined twice, which C# does not allow. Remove or rename one.",
    ],
    [
      /CS0106: The modifier 'public'/,
      "A public method must be directly inside a class, such as Solution. Check the braces.",
    ],
    [
      /CS5001/,
      "This file is run as a program. Add static void Main(), which reads standard input and " +
      "prints the answer; `start --lang cs --mode program` writes one.",
    ],
    [/CS0017/, "Several classes have a Main. Remove or rename all but one."],
  ],
  overflow: /^Stack overflow\./m,
};
