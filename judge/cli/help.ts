import { print } from "../report/output.ts";
import type { Context } from "../support/context.ts";
import { COMMANDS } from "./command_list.ts";
import type { Flags } from "./flags.ts";

export function printOverview({ invocation }: Context): void {
  const rows = [
    ["KATA [FILE]", "judge FILE, or your newest attempt"],
    ["FILE", "judge FILE, and find its kata"],
    ...Object.entries(COMMANDS).map(([name, [usage, summary]]) => [`${name} ${usage}`, summary]),
  ];
  print(
    `Usage: ${invocation} COMMAND`,
    "",
    ...columns(rows),
    "",
    "KATA is a name, a unique part of one, its customary title or number, or a folder.",
    `Every command has --help. For the flags of judging:  ${invocation} help KATA`,
  );
}

export function printHelp(
  { usage, about, flags }: { usage: string; about: string; flags: Flags },
  { invocation }: Context,
): void {
  const rows = Object.entries(flags)
    .map(([name, { value, help }]) => [`--${name}${value ? ` ${value}` : ""}`, help]);
  print(`Usage: ${invocation} ${usage}`, "", about, "", ...columns(rows));
}

function columns(rows: string[][]): string[] {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `  ${term.padEnd(width)}   ${meaning}`);
}
