/** Candidates that need no build: an executable, and a shell command. */
import { resolve } from "node:path";
import { BuildFailure } from "../build/build_failure.ts";
import { loadSandbox } from "../process/load_sandbox.ts";
import type { Program } from "../process/program.ts";
import { isExecutable } from "../process/which.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { isFile, MIB, readBytes } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";
import { bomLength, decode } from "../support/text.ts";
import { ANY_RUNTIME, KNOWN_TOOLS } from "./built_in.ts";
import { loadLanguages } from "./language_table.ts";

const { settings } = KNOWN_TOOLS;
const MAX_EXECUTABLE_BYTES = 1024 * MIB;

export function requireExecutable(file: string, context: Context): void {
  if (isExecutable(file)) return;
  // Reading names what is wrong with a path that is no file.
  if (!isFile(file)) readBytes(file);
  const extensions = loadLanguages(context).map(({ extensions }) => `.${extensions[0]}`).join(" ");
  throw new UserError(
    `${file} is in no language that the judge knows (${extensions}). Make it executable, ` +
      `add its language to ${context.workspace}/languages.json, or for an attempt, use --run "COMMAND".`,
  );
}

export async function executable(file: string, context: Context): Promise<Program> {
  const bytes = readBytes(file, MAX_EXECUTABLE_BYTES);
  const shebang = decode(bytes.subarray(0, 256)).match(/^#![^\n]*/)?.[0];
  if (shebang && (shebang.endsWith("\r") || bomLength(bytes) > 0)) {
    const problem = `${file}: the system cannot read its #! line`;
    throw new BuildFailure(problem, "Save it with LF line ends and without a byte order mark.");
  }
  const sandbox = context.sandbox ? await loadSandbox(context) : undefined;
  return {
    ...asItIs([file], { fingerprint: await sha256(bytes), sources: [file] }),
    access: sandbox && { ...sandbox.accessFor(file, { imports: [], tools: [] }), settings },
  };
}

export async function shellCommand(
  { command = "", file, args = [] }: { command?: string; file?: string; args?: string[] },
  context: Context,
): Promise<Program> {
  // The command is the user's own shell text. Its arguments stay arguments.
  const words = ["/bin/sh", "-c", args.length > 0 ? `${command} "$@"` : command, "sh"];
  const named = Array.from(command.matchAll(/"([^"]*)"|'([^']*)'|[^\s"';|&<>]+/g))
    .map(([word, doubleQuoted, singleQuoted]) =>
      resolve(context.cwd, doubleQuoted ?? singleQuoted ?? word)
    )
    .filter((path) => path.startsWith(`${context.cwd}/`) && isFile(path));
  const sources = [...new Set([...file ? [file] : [], ...named])];
  const sandbox = context.sandbox ? await loadSandbox(context) : undefined;
  const read = sandbox?.permitted(named, { reach: Deno.realPathSync(context.cwd) });
  // Nothing tells all that a command depends on, so no two runs count as the same.
  return {
    ...asItIs(words, { fingerprint: crypto.randomUUID(), sources }),
    access: read && { read: file ? [file, ...read] : read, settings },
    cwd: context.cwd,
  };
}

function asItIs(words: string[], identity: Pick<Program, "fingerprint" | "sources">): Program {
  return { runtime: ANY_RUNTIME, command: () => words, relabel: (message) => message, ...identity };
}
