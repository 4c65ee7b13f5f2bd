import { print } from "../report/output.ts";
import type { Context } from "../support/context.ts";
import { COMMANDS } from "./command_list.ts";

export function printOverview({ invocation }: Context): void {
  const rows = [
    ["KATA [FILE]", "judge FILE, or your newest attempt"],
    ...Object.entries(COMMANDS).map(([name, [usage, summary]]) => [`${name} ${usage}`, summary]),
  ];
  const width = Math.max(...rows.map(([usage]) => usage.length));
  print(
    `Usage: ${invocation} COMMAND`,
    "",
    ...rows.map(([usage, summary]) => `  ${usage.padEnd(width)}   ${summary}`),
    "",
    "KATA is a name, a unique part of one, or the path to a folder.",
    `Every command has --help. For the flags of judging:  ${invocation} help KATA`,
  );
}
