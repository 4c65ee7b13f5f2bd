/** Runs a program once in the user's terminal, with no limits, for a person to step through. */
import { join } from "node:path";
import type { Signature } from "../../signature/signature.ts";
import type { Context } from "../../support/context.ts";
import { UserError } from "../../support/errors.ts";
import { findTools } from "../../build/build.ts";
import type { Candidate } from "../../languages/plan.ts";
import { endProcess } from "../../process/child.ts";
import { importMapFlag } from "../../languages/typescript/flags.ts";
import { SET_LIMITS } from "../../process/launcher.ts";
import { filledEnv, fillIn, memoryPlaceholders } from "../../build/placeholders.ts";
import type { Program } from "../../process/program.ts";
import type { Slot } from "../../process/slot.ts";
import { OUTPUT_LIMIT_BYTES } from "../../process/watchdog.ts";

/** What a runtime that wants a memory limit is told. */
const AMPLE_MB = 16_384;
/** The case takes standard input, and the user's keyboard, less Ctrl-Z, moves to descriptor 3. */
const BECOME_PROGRAM = `${SET_LIMITS}; trap "" TSTP; exec "$@" 3<&0 <"$JUDGE_SLOT/stdin"`;

export interface DebugRunOptions {
  candidate: Candidate;
  signature?: Signature;
  /** Holds the input, and afterwards the output. */
  slot: Slot;
  context: Context;
  env: Record<string, string>;
  /** Wait for a debugger on this port of the loopback address. For TypeScript and JavaScript. */
  inspectPort?: number;
  /** Gets a program's output as it comes. What a function prints goes straight to the terminal. */
  onOutput(bytes: Uint8Array): void;
}

export async function debugRun(
  program: Program,
  options: DebugRunOptions,
): Promise<Deno.CommandStatus> {
  const { slot, context, onOutput } = options;
  const words = [...await commandFor(program, options), ...options.candidate.args ?? []];
  context.signal.throwIfAborted();
  // Unlike a judged program, it stays in the terminal's process group, or it could not read keys.
  const child = new Deno.Command("/bin/sh", {
    args: ["-c", BECOME_PROGRAM, "sh", ...words],
    cwd: program.cwd ?? slot.work,
    clearEnv: true,
    env: {
      ...context.env,
      ...filledEnv(program.language?.env, AMPLE_MB),
      ...options.env,
      PYTHONUNBUFFERED: "1",
      JUDGE_SLOT: slot.folder,
      JUDGE_RESULT: slot.path("result"),
    },
    stdout: program.mode === "function" ? "inherit" : "piped",
  }).spawn();
  const stop = (): void => endProcess(child.pid);
  context.signal.addEventListener("abort", stop);
  try {
    if (program.mode === "program") await relay(child, { slot, onOutput });
    return await child.status;
  } finally {
    context.signal.removeEventListener("abort", stop);
  }
}

async function relay(
  child: Deno.ChildProcess,
  { slot, onOutput }: Pick<DebugRunOptions, "slot" | "onOutput">,
): Promise<void> {
  using kept = Deno.createSync(slot.path("stdout"));
  const reader = child.stdout.getReader();
  // Something that the program left running may hold the pipe for ever.
  const giveUp = child.status.then(() => setTimeout(() => reader.cancel(), 2000));
  for (let size = 0;;) {
    const { value } = await reader.read();
    if (!value) break;
    onOutput(value);
    if (size <= OUTPUT_LIMIT_BYTES) kept.writeSync(value);
    size += value.length;
  }
  clearTimeout(await giveUp);
}

async function commandFor(
  program: Program,
  { candidate: { file }, signature, context, inspectPort }: DebugRunOptions,
): Promise<string[]> {
  const { language, mode } = program;
  const attempt = [file!, mode === "function" ? JSON.stringify(signature) : ""];
  const helper = (name: string): string => join(import.meta.dirname!, "../../languages", name);
  if (language?.adapter === "python") {
    const python = (await findTools(language, context)).get(language.run[0])!.path;
    const source = [helper("python/judge_debug.py"), "pdb", ...attempt];
    return fillIn(language.run.with(0, python), { ...memoryPlaceholders(AMPLE_MB), source });
  }
  if (language?.adapter !== "deno") return program.command(AMPLE_MB);
  if (inspectPort) requireFreePort(inspectPort);
  const { stackKb } = memoryPlaceholders(AMPLE_MB);
  return [
    ...[Deno.execPath(), "run", "-A", "--no-config", "--no-lock", importMapFlag()],
    `--v8-flags=--stack-size=${stackKb}`,
    ...inspectPort === undefined ? ["--quiet"] : [],
    helper("typescript/host/debugged.ts"),
    String(inspectPort ?? ""),
    ...attempt,
  ];
}

function requireFreePort(port: number): void {
  try {
    Deno.listen({ hostname: "127.0.0.1", port }).close();
  } catch {
    throw new UserError(`Port ${port} is not free. End the other debugger, or add --port 0.`);
  }
}
