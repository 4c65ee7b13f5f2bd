import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { type Flags, type Parsed, parseFlags } from "./flags.ts";
import { printHelp } from "./help.ts";

/** Runs with the words after the command's name, and returns the exit status, or nothing for 0. */
export type Command = (words: string[], context: Context) => Promise<number | void>;

export type Call<F extends Flags> = Parsed<F> & { context: Context };

interface Definition<F extends Flags> {
  /** Such as `start KATA`. `[X]` is optional, `X...` repeats, and `[-- X]` is passed on. */
  usage: string;
  about: string;
  flags: F;
  run(call: Call<F>): Promise<number | void> | void;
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
    const flags = { ...definition.flags, ...HELP_FLAG };
    const parsed = parseFlags(words, flags);
    if (parsed.flags.help) return printHelp({ ...definition, flags }, context);
    checkArguments(parsed, { usage: definition.usage, context });
    const sandbox = context.sandbox || (parsed.flags as { sandbox?: boolean }).sandbox === true;
    return await definition.run({ ...parsed as Parsed<F>, context: { ...context, sandbox } });
  };
}

function checkArguments(
  { args, passed }: { args: string[]; passed: string[] },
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
