/** All that the judge knows of a language. Each built-in one has a folder here, and a row in it. */
import type { SourceKind, Staging } from "../build/staging.ts";
import type { Toolchain } from "../build/toolchain.ts";
import type { Program } from "../process/program.ts";
import type { Contract, Method } from "../signature/contract.ts";
import type { Signature } from "../signature/signature.ts";
import type { Context } from "../support/context.ts";
import type { Checking, CrashTrace } from "./faults.ts";
import type { Recording } from "./trace_record.ts";

export interface Language extends Toolchain {
  id: string;
  /** Lower case, without the dot. Starters get the first. */
  extensions: string[];
  /** The name the source is copied to for a compiler that is particular about file names. */
  copyAs?: string;
  /** Patterns for the variables that change what it builds, and for what it reads in /etc. */
  variables?: string;
  settings?: string;
  /** What sends a line on its way, where output is held back. */
  flush?: string;
  /** Matches only a source that reads input, which then needs no scan to be known as a program. */
  plainlyReads?: RegExp;
  /** Whether a folder of its sources, with no entry point named, makes one program. */
  linksFolders?: boolean;
  /** A pattern for a file that has this language's extension, and the language that it is in. */
  lookalike?: { pattern: string; name: string };
  /** The URL of the module that exports each ability, so that none is loaded before it is needed. */
  abilities?: Partial<Record<keyof Abilities, string>>;
}

export interface Abilities {
  stager: Stager;
  calls: Calls;
  starter: Starter;
  advice: Advice;
  checking: Checking;
  debugging: Debugging;
  tracing: Tracing;
  hooks: Hooks;
  mutator: Mutator;
}

/** The `abilities` of a row whose folder has a module named after each. */
export function abilitiesIn(row: string, names: (keyof Abilities)[]): Language["abilities"] {
  return Object.fromEntries(names.map((name) => [name, row.replace(/[^/]*$/, `${name}.ts`)]));
}

export async function abilityOf<Name extends keyof Abilities>(
  language: Language | undefined,
  name: Name,
): Promise<Abilities[Name] | undefined> {
  const url = language?.abilities?.[name];
  return url && (await import(url))[name];
}

export interface Source {
  path: string;
  text: string;
  /** Present if a function in it is to be called. */
  callee?: Callee;
}

/** What a host is to call: see docs/hosts.md. */
export interface Callee {
  contract: Contract;
  /** The class to construct, as the attempt spells it. Absent if every method is free or static. */
  className?: string;
  /** For each of the contract's methods, the attempt's. */
  definitions: Definition[];
  /** The classes and other types that the attempt defines. Those win over the judge's. */
  classes: string[];
}

/** A function or method, as far as the source tells without being run. */
export interface Definition {
  name: string;
  /** Its class, if it is a method. */
  owner?: string;
  isStatic?: boolean;
  isPrivate?: boolean;
  /** How many of the customary arguments it must be given and can be, where that is known. */
  arity?: [least: number, most: number];
  /** Whether the language lets it be called with any number of arguments all the same. */
  isLenient?: boolean;
  /** Whatever else the language's own code wants to know, such as the types as they are written. */
  details?: unknown;
}

export interface Scan {
  /** Top-level functions, and the methods of top-level classes, in the order they are written. */
  definitions: Definition[];
  classes: string[];
  readsInput: boolean;
  /** Whether running the file would do anything: it has a `main`, or calls at its top level. */
  hasEntryPoint: boolean;
  /** Whether it is a function whatever else it does, as any with a top-level `solution` always was. */
  isSurelyCall?: boolean;
}

export interface StageOptions {
  language: Language;
  context: Context;
}

export interface Stager extends SourceKind {
  /** Without a staging, the source or its `copyAs` is handed to the row's commands as it is. */
  stage?(source: Source, options: StageOptions): Staging | Promise<Staging | undefined>;
}

/** The language has a host that calls a bare function: see docs/hosts.md. */
export interface Calls {
  /** Never throws, whatever the text. */
  scan(text: string, contract: Contract): Scan;
  /** Whether the types that a definition is written with can take a method's arguments. */
  fits?(definition: Definition, method: Method): boolean;
  /** Why the language cannot express this shape, if so: "Rust's lists cannot have a cycle." */
  refusal?(contract: Contract): string | undefined;
  /** The call alone, in its customary form, with a comment on any node type. It builds as it is. */
  starter(contract: Contract): string;
  /** Whether its integers can be larger than 2^53. */
  wideIntegers?: boolean;
}

export interface Starter {
  comment: string;
  /** What `--mode program` gives for a version 1 signature. Without this, it gives `plain`. */
  typed?(signature: Signature): string;
  /** A program that has yet to read its input. */
  plain: string;
}

/** A pattern for a message, and what to say if it matches, where `$1` is its first group. */
export type Tip = [pattern: RegExp, advice: string];

/** Causes that a compiler's or runtime's own message leaves the user to guess. */
export interface Advice {
  /** A compiler's message, without what it says of the judge's own code. */
  tidied?(message: string): string;
  onBuild?: Tip[];
  /** For the source, once it has failed to build. */
  onSource?: Tip[];
  onCrash?: Tip[];
  /** Where a crash's message says that it happened, and why. */
  crashTrace?: CrashTrace;
  /** What it prints when a thread crashes, and the program goes on. */
  deadThread?: RegExp;
  /** What it prints when its stack overflows. */
  overflow?: RegExp;
  /** What a program that was taken for a function prints. */
  wasProgram?: RegExp;
  /** The usual ways to read input, in a language that has no `Calls` to tell. */
  reading?: RegExp;
  /** A habit from other judges, where the failure looks like its doing. */
  habit?(failure: Failure): string | undefined;
}

export interface Failure {
  text: string;
  verdict: string;
  reason: string;
  output: string | undefined;
  stderr: string;
  /** Whether `--sanitize` made the build. */
  isStrict: boolean;
}

export interface Debugging {
  /** How a user stops in it, if not through an inspector. */
  howToStop?: string;
  /** Present if a debugger can attach to it: whether the source asks for one. */
  wantsInspector?(text: string): boolean;
  env?: Record<string, string>;
  command(
    source: Source,
    options: { language: Language; context: Context; inspectPort?: number },
  ): Promise<string[]> | string[];
}

/** A run can be recorded step by step: see docs/tracing.md. */
export interface Tracing {
  /** The source without its comments and the text of its strings, each line in its place. */
  codeOnly(text: string): string;
  /** As its stager would stage it, but with a recorder. */
  stage(
    source: Source,
    options: StageOptions & { recording: Recording },
  ): Promise<Staging> | Staging;
}

/** A kata's code in this language may be a module that the judge calls: see `hook_protocol.ts`. */
export interface Hooks {
  isHook(source: Source): boolean;
  /** It answers requests; or if it `converses`, it plays a Kattis interactive validator. */
  host(source: Source, options: { converses: boolean; context: Context }): Promise<Program>;
}

export interface Mutation {
  line: number;
  /** What was changed, such as `low < high → low <= high`. */
  change: string;
  /** The whole source, changed. */
  source: string;
}

export interface Mutator {
  /** Every small change of the kinds that people make by mistake. Throws if it does not parse. */
  mutationsOf(source: string): Mutation[];
  /**
   * A program for the folder of `file`. It reads a JSON list of host inputs in base64, and prints a
   * line for each: what the host wrote, or `null` for a crash.
   */
  batchProgram(file: string, callee: Callee): string;
}
