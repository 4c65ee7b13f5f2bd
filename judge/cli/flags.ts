/** The one place that knows how arguments are parsed. */
import { parseArgs } from "node:util";
import { UserError } from "../support/errors.ts";
import { closest } from "../support/suggest.ts";

/** A flag with no `value` is a switch. */
export interface Flag {
  help: string;
  /** What the help calls its value, such as `FILE`. */
  value?: string;
  /** Makes the value a whole number in this range. */
  range?: readonly [number, number];
  /** Makes the value a real number from 0 up to, but not including, 1. */
  fraction?: true;
  choices?: readonly string[];
  repeats?: true;
  short?: string;
}

export type Flags = Record<string, Flag>;

type ValueOf<F extends Flag> = F extends { repeats: true } ? string[]
  : F extends { range: unknown } | { fraction: true } ? number
  : F extends { choices: readonly (infer Choice)[] } ? Choice
  : F extends { value: string } ? string
  : boolean;

export type FlagValues<F extends Flags> = { [Name in keyof F]?: ValueOf<F[Name]> };

export interface Parsed<F extends Flags> {
  args: string[];
  flags: FlagValues<F>;
  /** What follows `--`. */
  passed: string[];
}

export function parseFlags<F extends Flags>(words: string[], known: F): Parsed<F> {
  const options = Object.fromEntries(
    Object.entries(known).map(([name, { value, short }]) => [
      name,
      { type: value ? "string" as const : "boolean" as const, ...short && { short } },
    ]),
  );
  const { tokens } = parseArgs({ args: words, options, strict: false, tokens: true });
  const args: string[] = [];
  const passed: string[] = [];
  const flags: Record<string, unknown> = {};
  let positionals = args;
  for (const token of tokens) {
    if (token.kind === "option-terminator") positionals = passed;
    else if (token.kind === "positional") positionals.push(token.value);
    else if (!Object.hasOwn(known, token.name)) throw unknownFlag(words[token.index], known);
    else {
      const flag = known[token.name];
      // `--case --json` has forgotten the value; `--run=--odd` has not.
      const text = !token.inlineValue && token.value?.startsWith("--") ? undefined : token.value;
      const value = readValue(`--${token.name}`, { flag, text });
      flags[token.name] = flag.repeats ? [...flags[token.name] as string[] ?? [], value] : value;
    }
  }
  return { args, flags: flags as FlagValues<F>, passed };
}

function unknownFlag(word: string, known: Flags): UserError {
  const [typed] = word.split("=");
  const meant = closest(typed.replace(/^[-–—]+/, ""), Object.keys(known));
  const advice = meant ? `Did you mean --${meant}?` : "Add --help to see the flags.";
  return new UserError(`There is no flag ${typed} here. ${advice}`);
}

function readValue(name: string, { flag, text }: { flag: Flag; text?: string }): unknown {
  const { value, range, fraction, choices } = flag;
  if (!value) {
    if (text === undefined) return true;
    throw new UserError(`${name} takes no value. Remove "=${text}".`);
  }
  if (!text) throw new UserError(`${name} needs a value: ${name} ${value}`);
  if (range) {
    const number = /^\d[\d_]*$/.test(text) ? Number(text.replaceAll("_", "")) : NaN;
    if (number >= range[0] && number <= range[1]) return number;
    throw new UserError(
      `${name} ${value} must be a whole number from ${range.join(" to ")}, not "${text}".`,
    );
  }
  if (fraction) {
    if (/^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) && Number(text) < 1) return Number(text);
    throw new UserError(`${name} ${value} must be a number below 1, such as 1e-6, not "${text}".`);
  }
  if (!choices) return text;
  if (choices.includes(text.toLowerCase())) return text.toLowerCase();
  const meant = closest(text, choices);
  const suggestion = meant ? ` Did you mean "${meant}"?` : "";
  throw new UserError(`${name} must be one of ${choices.join(", ")}, not "${text}".${suggestion}`);
}
