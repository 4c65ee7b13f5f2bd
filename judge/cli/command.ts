import { print } from "../report/output.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { type Flags, type Parsed, parseFlags } from "./flags.ts";

/** Runs with the words after the command's name, and returns the exit status. */
export type Command = (words: string[], context: Context) => Promise<number>;

export interface Definition<F extends Flags> {
  /** Such as `start KATA`. `[X]` is optional, `X...` repeats, and `[-- X]` is passed on. */
  usage: string;
  about: string;
  flags: F;
  run(call: Parsed<F> & { context: Context }): number | Promise<number>;
}

export const JSON_FLAG = { json: { help: "print one JSON object, and nothing else" } } as const;

/** A command that lists this flag gets a context that has it applied. */
export const SANDBOX_FLAG = {
  sandbox: { help: "run all code confined: no network, no home folder, no sight of the answers" },
} as const;

const HELP_FLAG = { help: { help: "show this help", short: "h" } } as const;

/** Gives a command its `--help`, and checks its arguments against its usage line. */
export function defineCommand<const F extends Flags>(definition: Definition<F>): Command {
  return async (words, context) => {
    const parsed = parseFlags(words, { ...definition.flags, ...HELP_FLAG });
    if (parsed.flags.help) {
      print(...helpFor(definition, context));
      return 0;
    }
    checkArguments(parsed, { usage: definition.usage, context });
    const sandbox = context.sandbox || (parsed.flags as { sandbox?: boolean }).sandbox === true;
    return await definition.run({ ...parsed as Parsed<F>, context: { ...context, sandbox } });
  };
}

function checkArguments(
  { args, passed }: Pick<Parsed<Flags>, "args" | "passed">,
  { usage, context }: { usage: string; context: Context },
): void {
  const [before, after] = usage.split(" [-- ");
  const names = before.split(" --")[0].split(" ").filter((word) => /[A-Z]/.test(word));
  const missing = names.filter((name) => !name.startsWith("["))[args.length];
  const extra = (before.includes("...") ? undefined : args[names.length]) ??
    (after ? undefined : passed[0]);
  if (missing === undefined && extra === undefined) return;
  const problem = missing ? `${missing} is missing` : `"${extra}" is one argument too many`;
  throw new UserError(`${problem}. Usage: ${context.invocation} ${usage}`);
}

function helpFor(
  { usage, about, flags }: Pick<Definition<Flags>, "usage" | "about" | "flags">,
  { invocation }: Context,
): string[] {
  const rows = Object.entries<Flags[string]>({ ...flags, ...HELP_FLAG })
    .map(([name, { value, help }]) => [`--${name}${value ? ` ${value}` : ""}`, help]);
  const width = Math.max(...rows.map(([flag]) => flag.length));
  const listed = rows.map(([flag, help]) => `  ${flag.padEnd(width)}   ${help}`);
  return [`Usage: ${invocation} ${usage}`, "", about, "", ...listed];
}
