/**
 * The process that `warm_pool.ts` keeps. It answers one input a line, each in a new context, with
 * the same code that a fresh process runs. At anything out of the ordinary it just ends.
 */
import { stripTypeScriptTypes } from "node:module";
import vm from "node:vm";
import type { Signature } from "../../../signature/signature.ts";
import { guard, leave, newGlobal } from "./bare_context.ts";
import type * as Call from "./call.ts";
import { readStdin, REPLY_MARK, writeStdout } from "./streams.ts";

export interface SharedJob {
  /** A script's value is a function that runs the attempt, and returns what it defines. */
  kind: "script" | "module" | "typescript";
  source: string;
  signature: Signature;
}

export interface SharedReply {
  record: string;
  cpuMs: number;
  memoryKb: number;
}

const GARBAGE_BYTES = 8 * 2 ** 20;

const job: SharedJob = JSON.parse(readStdin({ toLineEnd: true }));
const withoutTypes = (source: string): string =>
  stripTypeScriptTypes(source, { mode: "transform" });
const attemptCode = job.kind === "typescript" ? withoutTypes(job.source) : job.source;
const libraryCode = new Map<string, string>();

/** A function that answers one input, in a context that nothing has run in. */
async function prepare(): Promise<(input: string) => Promise<string>> {
  const context = newGlobal();
  const escapes = { importModuleDynamically: leave, initializeImportMeta: leave };
  const modules = new Map<string, vm.SourceTextModule>();
  const ownModule = (identifier: string): vm.SourceTextModule =>
    modules.getOrInsertComputed(identifier, () => {
      const code = libraryCode.getOrInsertComputed(
        identifier,
        () => withoutTypes(Deno.readTextFileSync(new URL(identifier))),
      );
      return new vm.SourceTextModule(code, { context, identifier });
    });
  const evaluate = async <T>(module: vm.SourceTextModule): Promise<T> => {
    await module.link((specifier, { identifier }) => {
      if (specifier === "@judge") return ownModule(import.meta.resolve(specifier));
      return modules.has(identifier) ? ownModule(new URL(specifier, identifier).href) : leave();
    });
    await module.evaluate();
    return module.namespace as T;
  };
  const { call } = await evaluate<typeof Call>(ownModule(import.meta.resolve("./call.ts")));
  guard(context);
  const load = (): Promise<Call.Attempt> =>
    job.kind === "script"
      ? new vm.Script(attemptCode, escapes).runInContext(context)()
      : evaluate(new vm.SourceTextModule(attemptCode, { context, ...escapes }));
  return async (input) => {
    let record = "";
    await call({ load, signature: job.signature }, {
      input,
      write: (line) => record += line + "\n",
    });
    // A process runs what its promises have left to do, and fails on a rejection that nobody took.
    await new Promise((wake) => setImmediate(wake));
    return record;
  };
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Unlike the resident size, this falls after a collection. */
function heldBytes(): number {
  const { heapUsed, external } = Deno.memoryUsage();
  return heapUsed + external;
}

function send(reply: SharedReply | "ready"): void {
  writeStdout(`${REPLY_MARK}${JSON.stringify(reply)}\n`);
}

let answer = await prepare();
const restingBytes = heldBytes();
send("ready");
for (let line; (line = readStdin({ toLineEnd: true })); answer = await prepare()) {
  const before = cpuMs();
  const record = await answer(JSON.parse(line));
  send({ record, cpuMs: cpuMs() - before, memoryKb: process.resourceUsage().maxRSS });
  if (heldBytes() > restingBytes + GARBAGE_BYTES) (globalThis as { gc?(): void }).gc?.();
}
