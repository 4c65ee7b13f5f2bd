import type { Command } from "./command.ts";

/** Each command's arguments and purpose, in the order that the help lists them. */
export const COMMANDS: Record<string, [usage: string, summary: string]> = {
  list: ["", "list the katas"],
  show: ["KATA", "read a statement"],
  start: ["KATA", "write a starter"],
  all: ["[DIR]", "judge every attempt"],
  hint: ["KATA", "get the next hint"],
  stress: ["KATA [FILE]", "find a small input that breaks your attempt"],
  growth: ["KATA [FILE]", "see how your time grows"],
  debug: ["KATA [FILE]", "run one case with breakpoints"],
  practice: ["", "do a timed interview round"],
  history: ["[KATA]", "see past runs"],
  serve: ["", "open the web page"],
  score: ["KATA [ANSWER...]", "score answer files, and keep the best"],
  fetch: ["KATA", "get a contest's official inputs"],
  plot: ["KATA [CASE]", "draw a case as SVG"],
  new: ["NAME", "scaffold a kata"],
  verify: ["[KATA...]", "prove katas sound"],
  import: ["PATH", "adopt a problem package"],
  listen: ["", "receive problems from Competitive Companion"],
  doctor: ["", "see what works on this machine"],
};

/** The name is computed because Deno reads every module that a literal `import()` names at start-up. */
export async function loadCommand(name: string): Promise<Command> {
  return (await import(import.meta.resolve(`../commands/${name}.ts`))).command;
}
